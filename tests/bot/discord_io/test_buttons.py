import pytest

from bot.discord_io.outgoing.buttons import KINDS, Press
from bot.table.buttons import Review

# Buttons stay in channels for ever, so this list only grows.
POSTED = (
    "home rule-on rule-off straddle unstraddle twice once twice! once! twice-set rabbit "
    "show-high show-low show-both zone zone! directors directors! "
    "options option value value! default help shortcut new-practice worst next-lesson "
    "daily daily-post daily-here daily-off "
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
    assert set(POSTED.split()) <= set(KINDS)
    assert set(KINDS.values()) == set(room.app.router.handlers)


async def test_every_id_reads_back_as_the_press_that_wrote_it(room):
    for verb in KINDS:
        press = Press.parse(f"h1:12:34:{verb}:2@7")
        again = Press.parse(press.custom_id)
        assert (again, again.verb, again.era) == (press, verb, 7)


def test_an_id_places_the_payload():
    assert Review(game_id=12, hand=56, era=7).custom_id == "h1:12:0:review:56@7"


def test_two_buttons_cannot_share_a_verb():
    with pytest.raises(TypeError, match="Twin and Review both have the verb review"):

        class Twin(Press, custom_id="0:0:review:0"):
            pass


@pytest.mark.parametrize(
    "custom_id", ["", "h2:1:1:fold:0", "h1:1:1:juggle:0", "h1:-1:1:fold:0", "h1:١:1:fold:0", "h1:0:0:board:9"]
)
def test_any_other_id_is_unknown(custom_id):
    assert Press.parse(custom_id) is None
