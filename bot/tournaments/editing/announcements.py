"""Tells those who have signed up what an edit has changed, and asks them again about a new buy-in."""

from dataclasses import replace

from cachetools import TTLCache

from bot.common.bus import Bus
from bot.common.words.language import _, number
from bot.common.words.text import lines, sentences
from bot.discord_io.outgoing.transport import now
from bot.tournaments import buttons
from bot.tournaments.announcer import Announcer
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.events import Edited
from bot.tournaments.words import buy_ins
from bot.tournaments.words.plans import changes

# Seconds. Options are changed one by one, so an edit soon after another makes no sound, unless it matters.
QUIET = 5 * 60
_REMEMBERED = 1000


class EditAnnouncements:
    def __init__(self, announcer: Announcer) -> None:
        self._announcer = announcer
        self._just_told: TTLCache[int, bool] = TTLCache(_REMEMBERED, QUIET, timer=now)

    def listen(self, events: Bus[ClubTournament]) -> None:
        events.listen(Edited, self._edited)

    def _edited(self, tournament: ClubTournament, event: Edited) -> None:
        plan, was = tournament.plan, event.was
        if not tournament.signed_up or plan == replace(was, mention=plan.mention):
            return
        if not (plan.repeat and was.repeat):
            heading = _("✏️ <@{by}> has changed {name}.")
        elif event.every_week:
            heading = _("✏️ <@{by}> has changed {name}, for this week and every week after.")
        else:
            heading = _("✏️ <@{by}> has changed {name}, for this week only.")
        words = lines(heading.format(by=event.by, name=buttons.name_of(tournament)), *changes(was, plan))
        row = [buttons.withdraw(tournament)]
        if asks := plan.buy_in != was.buy_in:
            question = _("The buy-in is now {chips}. To keep your place, press **I'm in** before it starts.")
            words = lines(
                words, sentences(buy_ins.all_returned(was.format), question.format(chips=number(plan.buy_in)))
            )
            row = buttons.still_in(tournament)
        silent = tournament.id in self._just_told and not asks and plan.starts_at == was.starts_at
        if not silent:
            self._just_told[tournament.id] = True
        self._announcer.call(tournament, words, list(tournament.signed_up), row, silent=silent)
