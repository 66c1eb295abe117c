import pytest

from bot.discord_io.outgoing.buttons import Press, Verb

# Buttons stay in channels for ever, so this list only grows.
POSTED = (
    "home rule-on rule-off straddle unstraddle twice once twice! once! twice-set rabbit "
    "show-high show-low show-both zone zone! directors directors! "
    "club channels channels! classic practice enter thread "
    "register withdraw my-table add-on structure entrants cancel cancel! end remove-entrant kick last-hand "
    "replay frame solve-step stars my-stars chart "
    "re-enter cut cut! language language! "
    "season results season-file season-end chips top-up rich afresh ledger "
    "puzzle puzzle-on mistakes mistakes-on lessons lesson "
    "solve solve-mistake solve-lesson solve-daily share-daily "
    "join leave deal add remove away back rebuy again stop forget dismiss fold fold! check call size resize "
    "type typed wager cards ahead unahead show resume on off board solo hint review guide scores "
    "page history more text untext seat all-in call-early why stop-dms"
)


async def test_every_button_ever_posted_still_has_a_handler(room):
    presses = [Press.parse(f"h1:12:34:{verb}:56") for verb in POSTED.split()]
    assert {(press.game_id, press.turn, press.number) for press in presses} == {(12, 34, 56)}
    assert {press.verb for press in presses} == set(room.app.router.handlers) == set(Verb)


@pytest.mark.parametrize(
    "custom_id", ["", "h2:1:1:fold:0", "h1:1:1:juggle:0", "h1:-1:1:fold:0", "h1:١:1:fold:0"]
)
def test_any_other_id_is_unknown(custom_id):
    assert Press.parse(custom_id) is None
