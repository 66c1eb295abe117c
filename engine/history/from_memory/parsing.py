"""Turns a teller's words into a `Story`.

The text is a run of phrases. Naming a player makes them the subject, and the seat, stack, cards and actions
that follow are theirs. A comma ends that, except that a subject who has not yet acted may still do so.
"""

from decimal import Decimal

from engine.history.from_memory import vocabulary as words
from engine.history.from_memory.scanning import Scanner, cards, number
from engine.history.from_memory.story import (
    BOTH,
    EVERYONE,
    HE,
    HERO,
    NEXT,
    VILLAIN,
    Measure,
    Move,
    Size,
    Story,
    ToldCards,
    Verb,
)
from engine.history.problems import Flawed, Problem

_STREETS = "ftr"  # Their initials.
_UNITS = {"bb": Measure.BIG_BLINDS, "%": Measure.POTS, "x": Measure.TIMES, "": Measure.BARE}
_LIKELY_PERCENTAGE = 20  # From here up, `b33` is as likely a share of the pot as an amount.
_LIKELY_WAGER = 10  # In big blinds. Below this, `CO 2.5` is as likely a raise as a stack.
_LARGEST_BOMB_POT_ANTE = 10  # In big blinds.
_ODD_SMALL_BLINDS = {5: Decimal("0.02"), 25: Decimal("0.10"), 500: Decimal(2)}  # By the stakes' name.


def parse(text: str) -> Story:
    return _Parser(text).run()


class _Parser:
    def __init__(self, text: str) -> None:
        self.scan, self.story = Scanner(text), Story()
        self.subjects: list[str] = []  # Several in "SB and BB call".
        self.in_clause = False  # Whether they were named since the last comma.
        self.acted = self.passed_to = False
        self.named_at = self.named_until = 0

    def run(self) -> Story:
        phrases = (
            self._aside,
            self._table,
            self._board,
            self._player,
            self._action,
            self._cards,
            self._bomb_pot,
            self._forced_bet,
            self._stack,
            self._filler,
        )
        while not self.scan.done:
            if not any(phrase() for phrase in phrases):
                raise Flawed(Problem.UNKNOWN_WORD, text=self.scan.word())
        return self.story

    @property
    def _subject(self) -> str | None:
        return self.subjects[-1] if self.in_clause else None

    def _aside(self) -> bool:
        return bool(self.scan.take(words.QUESTION) or self.scan.take(words.POT_NOTE))

    def _filler(self) -> bool:
        if self.scan.take(words.BREAK):
            self.in_clause = False
            return True
        return bool(
            self.scan.take(words.FILLER) or self.scan.take(words.PLACE) or self.scan.take(words.STACKS)
        )

    def _table(self) -> bool:
        scan, story = self.scan, self.story
        if found := scan.take(words.OTHER_GAME):
            raise Flawed(Problem.NOT_NO_LIMIT, text=found[0])
        if found := scan.take(words.CALLED_BLINDS) or (None if story.steps else scan.take(words.BLINDS)):
            self._blinds(found[0], *(number(blind) for blind in found.groups() if blind))
            return True
        if story.steps:
            return bool(scan.take(words.PLAYERS))  # By now it counts those who see the flop.
        if not scan.sees(words.VAGUE_SEAT) and (found := scan.take(words.PLAYERS)):
            count = (found["count"] or ("2" if found["two"] else "9")).lower()
            story.players = words.NUMBERS.get(count) or int(count)
        elif found := scan.take(words.NAMED_STAKES):
            name = int(found[1] or found[2])
            big = Decimal(name) / 100
            self._blinds(found[0], _ODD_SMALL_BLINDS.get(name, big / 2), big)
            story.named_stakes = True
        else:
            return False
        return True

    def _blinds(self, text: str, small: Decimal, big: Decimal, third: Decimal | None = None) -> None:
        if not Decimal("0.01") <= small <= big or self.story.blinds not in (None, (small, big)):
            raise Flawed(Problem.ODD_BLINDS, text=text)
        self.story.blinds = small, big
        if third and third > big:
            self.story.straddles.append((NEXT, Size(third, Measure.CHIPS, text)))
        elif third:
            self.story.ante = Size(third, Measure.CHIPS, text)

    def _bomb_pot(self) -> bool:
        scan, story, start = self.scan, self.story, self.scan.place
        before = self._ante_size(_LARGEST_BOMB_POT_ANTE)
        if story.steps or not (found := scan.take(words.BOMB_POT)):
            scan.place = start
            return False
        story.bomb_pot, story.ante = True, before or self._ante_size(_LARGEST_BOMB_POT_ANTE) or story.ante
        if not story.ante:
            raise Flawed(Problem.SIZE_MISSING, text=found[0])
        scan.take(words.EACH)
        return True

    def _forced_bet(self) -> bool:
        scan, story, start = self.scan, self.story, self.scan.place
        before = self._ante_size()
        if found := scan.take(words.ANTE):
            story.ante = before or self._ante_size() or story.ante
            story.big_blind_ante |= bool(found["big"])
            if not (story.ante or story.big_blind_ante):
                raise Flawed(Problem.SIZE_MISSING, text=found[0])
            return True
        before = before or scan.amount()
        if not story.steps and scan.take(words.STRADDLE):
            who = self.subjects[-1] if self.in_clause else NEXT
            story.straddles = [each for each in story.straddles if each[0] != NEXT]
            story.straddles.append((who, before or scan.size()))
            self.acted = True
            return True
        scan.place = start
        return False

    def _ante_size(self, big_blinds: int = 1) -> Size | None:
        """Reads an amount that is small enough for an ante. A larger one is the stack beside it."""
        start = self.scan.place
        size = self.scan.amount()
        if size and self._in_big_blinds(size) <= big_blinds:
            return size
        self.scan.place = start
        return None

    def _in_big_blinds(self, size: Size) -> Decimal:
        blinds = self.story.blinds
        return size.number / blinds[1] if blinds and size.measure is not Measure.BIG_BLINDS else size.number

    def _stack(self) -> bool:
        scan, story, start = self.scan, self.story, self.scan.place
        for_all = bool(scan.take(words.STACKS))
        if not (size := scan.amount()):
            scan.place = start
            return False
        for_all = for_all or bool(scan.take(words.STACKS))
        who = None if for_all else self._subject
        # Once a player has put chips in, a number beside them could be what they have left.
        late = bool(story.streets) or (bool(story.steps) and who is None and not for_all)
        if late or any(move.who == who and move.verb is not Verb.PASS_TO for move in story.moves):
            raise Flawed(Problem.STRAY_AMOUNT, text=size.text)
        marked = scan.text[self.named_until : start].strip(" :")
        if who and not marked and self._in_big_blinds(size) < _LIKELY_WAGER:
            raise Flawed(Problem.STRAY_AMOUNT, text=size.text)
        if who is None or who in (EVERYONE, BOTH):
            if story.stack and story.stack[:2] != size[:2]:
                raise Flawed(Problem.STRAY_AMOUNT, text=size.text)
            story.stack = size
        elif story.stacks.setdefault(who, size) != size:
            raise Flawed(Problem.STRAY_AMOUNT, text=size.text)
        return True

    def _player(self) -> bool:
        scan, start = self.scan, self.scan.place
        if scan.sees(words.ANTE):
            return False
        if scan.take(words.BOTH_BLINDS):
            self._name("SB", start)
            self.subjects.append("BB")
            scan.take(words.PEOPLE[BOTH])
            return True
        if passes := scan.take(words.PASSES):
            if not (who := self._person() or self._seat()):
                raise Flawed(Problem.UNKNOWN_WORD, text=scan.word() or passes[0])
            self.story.steps.append(Move(who, Verb.PASS_TO, scan.since(start)))
            self.in_clause = False
            self._name(who, start)
            self.passed_to = True
            return True
        if scan.take(words.VERSUS):
            self._name(VILLAIN, start)
            return True
        placed = bool(scan.take(words.PLACE))
        if seat := self._seat():
            self._seat_named(seat, start, placed=placed)
        elif who := self._person():
            self._person_named(who, start)
        else:
            scan.place = start
        return scan.place > start

    def _person(self) -> str | None:
        return next((who for who, pattern in words.PEOPLE.items() if self.scan.take(pattern)), None)

    def _seat(self) -> str | None:
        if vague := self.scan.take(words.VAGUE_SEAT):
            raise Flawed(Problem.WHO_IS_MEANT, text=vague[0])
        seat = next((seat for seat, pattern in words.SEATS.items() if self.scan.take(pattern)), None)
        if seat:
            self.story.named_seats.append(seat)
        return seat

    def _between(self, start: int) -> str:
        """Returns the words between the subject and what starts here."""
        return self.scan.text[self.named_until : start].strip(" :()[]*").lower()

    def _seat_named(self, seat: str, start: int, *, placed: bool) -> None:
        who, seats = self._subject, self.story.seats
        acts = bool(self.scan.sees(words.VERB_NEXT))
        if who in (HERO, VILLAIN, HE):
            who = VILLAIN if who == HE else who
            beside = self._between(start) in ("", "is", "am", "is the", "am the", "the")
            if placed or beside or not (who in seats or acts):
                self._sit(who, seat)
                return
        alone = self.scan.done or bool(self.scan.sees(words.BREAK))
        if who is None and HERO not in seats and not self.story.steps and (alone or (placed and not acts)):
            self._sit(HERO, seat)
            self._name(HERO, start)
        else:
            self._name(seat, start)

    def _person_named(self, who: str, start: int) -> None:
        seat = self._subject
        beside = seat in words.SEATS and not self.acted and self._between(start) in ("", "is")
        if who in (EVERYONE, BOTH) and len(self.subjects) > 1 and not self.acted:
            return  # As in "SB and BB both call".
        if seat and beside and who in (HERO, VILLAIN):
            self._sit(who, seat)
        else:
            self._name(who, start)

    def _sit(self, who: str, seat: str) -> None:
        if self.story.seats.setdefault(who, seat) != seat:
            raise Flawed(Problem.TWO_SEATS, one=self.story.seats[who], other=seat)

    def _name(self, who: str, start: int) -> None:
        joined = self._between(start) in ("and", "&", ",", ", and")
        listed = joined and self.subjects and not (self.acted or self.passed_to)
        if listed and (self.subjects[-1] in words.SEATS or self.story.steps):
            self.subjects.append(who)
        else:
            self.subjects, self.named_at = [who], start
        self.in_clause, self.acted, self.passed_to, self.named_until = True, False, False, self.scan.place

    def _cards(self) -> bool:
        if not (told := self.scan.hole_cards()):
            return False
        who = self._subject or HERO
        if who in words.SEATS and not self.story.holes and HERO not in self.story.seats:
            self._sit(HERO, who)  # Whose cards are told first is the teller.
        if self.story.holes.setdefault(who, told)[:2] != told[:2]:
            raise Flawed(Problem.TWO_HANDS, text=told.text)
        return True

    def _action(self) -> bool:
        scan, start = self.scan, self.scan.place
        if scan.take(words.MUCKS):
            self.story.mucks.append(self._subject or HE)
        elif found := scan.take(words.ROUND):
            self.story.steps.append(Move(EVERYONE, Verb.FOLD if found["fold"] else Verb.CHECK, found[0]))
            self.acted = True
        elif move := self._move():
            waiting = self.subjects and not self.acted
            move.text = scan.since(self.named_at if waiting and self.in_clause else start)
            for who in self.subjects if waiting else [NEXT]:
                self.story.steps.append(Move(who, move.verb, move.text, move.size, move.level))
            self.acted = True
        elif self.acted and self.story.steps and scan.sees(words.LEADS_TO_SIZE):
            last = self.story.steps[-1]
            if isinstance(last, Move) and not last.size:
                last.size = scan.size()  # As in "I open AKs from the cutoff to 2.5".
        return scan.place > start

    def _move(self) -> Move | None:
        scan = self.scan
        if found := scan.take(words.LEAST):
            size = scan.size() or Size(Decimal(1), Measure.LEAST)
            return Move(NEXT, Verb.BET if found["bet"] else Verb.RAISE, "", size)
        if scan.take(words.POTS_IT):
            return Move(NEXT, Verb.RAISE, "", Size(Decimal(1), Measure.POTS))
        if found := scan.take(words.JOINED):
            bets, amount, measure = (
                found["verb"] in "bB",
                number(found["number"]),
                _UNITS[(found["unit"] or "").lower()],
            )
            if bets and measure is Measure.BARE and amount >= _LIKELY_PERCENTAGE:
                raise Flawed(Problem.SHARE_OR_AMOUNT, text=found[0], number=found["number"])
            size = Size(amount / 100 if measure is Measure.POTS else amount, measure, found[0])
            return Move(NEXT, Verb.BET if bets else Verb.RAISE, "", size)
        for verb, pattern in words.VERBS.items():
            if found := scan.take(pattern):
                named = found.groupdict()
                level = 2 if named.get("open") else int(named.get("level") or 0) or None
                return Move(NEXT, verb, "", None if verb in (Verb.FOLD, Verb.CHECK) else scan.size(), level)
        return None

    def _board(self) -> bool:
        scan, dealt = self.scan, len(self.story.streets)
        if found := scan.take(words.STREET):
            if found["street"] and _STREETS.index(found["street"][0].lower()) != dealt:
                raise Flawed(Problem.STREET_OUT_OF_ORDER, text=found[0])
            self._street(found[0])
        elif self.story.steps and (found := scan.sees(words.EXACT_CARDS)):
            if len(cards(found[0]).ranks) != (1 if dealt else 3):
                return False
            self._street(found[0])
        else:
            return False
        self.subjects, self.in_clause = [], False
        return True

    def _street(self, name: str) -> None:
        scan, streets = self.scan, self.story.streets
        while (
            scan.take(words.BRACKETED_POT)
            or scan.take(words.POT_NOTE)
            or (
                not (scan.sees(words.FLOP) and not streets)
                and (scan.take(words.BEFORE_CARDS) or scan.take(words.BREAK))
            )
        ):
            pass
        exact = scan.sees(words.EXACT_CARDS)
        if exact and len(cards(exact[0]).ranks) > (1 if streets else 3):
            scan.take(words.EXACT_CARDS)
            self._run_out(cards(exact[0]))
        elif told := scan.street_cards(flop=not streets):
            self.story.steps.append(told)
        else:
            raise Flawed(Problem.STREET_NEEDS_CARDS, text=name)
        if len(self.story.streets) > len(_STREETS):
            raise Flawed(Problem.STREET_OUT_OF_ORDER, text=name)
        scan.take(words.BRACKETED_POT)

    def _run_out(self, told: ToldCards) -> None:
        """Adds several streets at once. They may start by repeating the board so far."""
        ranks = sum((street.ranks for street in self.story.streets), ())
        place = len(ranks) if told.ranks[: len(ranks)] == ranks else 0
        while place < len(told.ranks):
            end = place + (1 if self.story.streets else 3)
            self.story.steps.append(ToldCards(told.ranks[place:end], told.suits[place:end], told.text))
            place = end
