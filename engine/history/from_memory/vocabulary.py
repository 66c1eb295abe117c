"""Holds the words of the grammar, as patterns. The text has single spaces, and suits as letters."""

import re

from engine.history.from_memory.story import BOTH, EVERYONE, HE, HERO, VILLAIN, Verb

_FLAGS = re.IGNORECASE | re.ASCII


def _words(pattern: str) -> re.Pattern[str]:
    """Compiles a pattern that must end where a word or a number does."""
    return re.compile(rf"(?:{pattern})(?!(?u:[^\W_])|'\w|[.,]\d(?<=\d..))", _FLAGS)


# Actions. The longer of two that start alike comes first.
_ALL_IN = r"all[- ]?in|ai"
_VERBS = {
    Verb.CHECK_CALL: r"check[-/ ]?call(?:s|ed)?|x[-/]?c",
    Verb.CHECK_FOLD: r"check[-/ ]?fold(?:s|ed)?|x[-/]?f",
    Verb.ALL_IN: rf"(?:(?:open|re|check|[3-6][- ]?bet)[-/ ]?)?(?:shov(?:es?|ed)|jam(?:s|med)?|push(?:es|ed)?"
    rf"|rips?(?: it)?)(?: (?:{_ALL_IN}))?"
    rf"|(?:(?:go(?:es)?|went|moves?|bets?|raises?|[3-6][- ]?bets?) )?(?:{_ALL_IN})",
    Verb.FOLD: r"fold(?:s|ed)?|f",
    Verb.LIMP: r"(?:(?:open|over)[- ]?)?limp(?:s|ed)?(?: in| behind)?|complete[sd]?",
    Verb.CALL: rf"(?:(?:cold|flat|over)[- ]?)?call(?:s|ed)?(?: off)?(?: (?:{_ALL_IN}))?|flat(?:s|ted)?"
    r"|defend(?:s|ed)?|c(?![- ]?bet)",
    Verb.RAISE: r"(?:check[-/ ]?|re-?)?rais(?:es?|ed)(?: it)?|x[-/]?r|r"
    r"|(?P<open>open(?:s|ed)?(?:[- ]raises?)?|rfi)"
    r"|(?P<level>[3-6])(?:[- ]?bets?|b)|squeez(?:es?|ed)|iso(?:s|lates?)?|ma(?:kes?|de) it",
    Verb.CHECK: r"check(?:s|ed)?(?: back| behind| (?:my|his|her) option)?|x",
    Verb.CONTINUE: r"c[- ]?bets?|cb",
    Verb.BET: r"(?:over|donk[- ]?)?bets?(?: out)?|leads?(?: out)?|led|donks?|barrels?|fires?|b",
}
VERBS = {verb: _words(pattern) for verb, pattern in _VERBS.items()}
_A_VERB = "|".join(re.sub(r"\?P<\w+>", "?:", pattern) for pattern in _VERBS.values())
VERB_NEXT = _words(rf" ?(?:{_A_VERB}|straddles?|min[- ]?\w+)")
LEAST = _words(r"min[- ]?(?:(?P<bet>bets?)|rais(?:es?|ed)|opens?|clicks?)|clicks? it back")
POTS_IT = _words(r"pots(?: it)?")
JOINED = _words(r"(?P<verb>[br])(?P<number>\d{1,9}(?:\.\d\d?)?)(?P<unit>bb|%|x)?")
PASSES = _words(r"(?:fold|check)(?:s|ed)? (?:a?round |over |back )?to(?: the)?")
ROUND = _words(r"(?:(?P<fold>fold)|check)(?:s|ed)? (?:a?round|through|thru|down)|xx")
STRADDLE = _words(r"straddle[sd]?")
BOMB_POT = _words(r"bomb[- ]?pot(?:,? ante| for| of)?")
EACH = _words(r"each|ante")
MUCKS = _words(r"muck(?:s|ed)?")

# People and seats.
PEOPLE = {
    HERO: _words(r"i(?:'?m|'ve)?|me|my|hero(?:'s)?"),
    VILLAIN: _words(r"vill?[ai]{2}n(?:'s)?|v|opp(?:onent)?"),
    HE: _words(r"s?he(?:'s)?|they(?! both)"),
    EVERYONE: _words(r"every(?:one|body)(?: else)?|(?:we )?all(?![- ]?in\b)(?: others)?|rest|others"),
    BOTH: _words(r"(?:we |they )?both"),
}
SEATS = {
    "UTG+1": _words(r"utg ?\+ ?1|utg1"),
    "UTG+2": _words(r"utg ?\+ ?2|utg2"),
    "UTG+3": _words(r"utg ?\+ ?3|utg3"),
    "UTG": _words(r"utg|under the gun"),
    "MP": _words(r"mp(?! ?\+)|middle position"),
    "LJ": _words(r"lj|low?[- ]?jack"),
    "HJ": _words(r"hj|hi(?:gh)?[- ]?jack"),
    "CO": _words(r"co|cut[- ]?off"),
    "BTN": _words(r"btn|bu|button|otb|dealer"),
    "SB": _words(r"sb|small blind"),
    "BB": _words(r"bb|big blind"),
}
VAGUE_SEAT = _words(
    r"ep\d?|lp|mp ?\+? ?\d|v\d|(?:early|late) position|some(?:one|body)|(?:\d|one|two|three|four) "
    r"(?:callers?|limpers?|calls|limps|(?:players?|people) (?:call|limp))|limpers?|callers?"
)
BOTH_BLINDS = _words(r"(?:both )?blinds(?= (?:both )?(?:fold|call|check))")
VERSUS = _words(r"vs\.?|versus|against")
PLACE = _words(r"(?:on|in|from|at)(?: the)?")

# Amounts.
_MONEY = "[$€£]"
_NUMBER = r"(?:[1-9]\d{0,2}(?:,\d{3}){1,3}|\d{1,9}(?:[.,]\d\d?)?|\.\d\d?)k?"
_BIG_BLINDS = rf"bbs?|(?: bbs?| big blinds?| bigs| blinds)(?! (?:{_A_VERB}|ante)\b)"
AMOUNT = _words(
    rf"~?(?P<money>{_MONEY} ?)?(?P<number>{_NUMBER})"
    rf"(?:(?P<blinds>{_BIG_BLINDS})|(?P<chips>{_MONEY}| chips| dollars| euros))?(?![/%])"
)
_OF_POT = r"(?:[- ](?:of )?(?:the )?pot)"
PERCENTAGE = _words(rf"~?(?P<number>\d{{1,4}}(?:\.\d\d?)?) ?%{_OF_POT}?")
FRACTION = _words(rf"(?P<above>[1-9])[/⁄](?P<below>[1-9])(?:{_OF_POT}|p|rds?)?")
SHARES = {"half": (1, 2), "third": (1, 3), "quarter": (1, 4), "two thirds": (2, 3), "three quarters": (3, 4)}
SHARE = _words(rf"(?:a |one )?(?P<share>{'|'.join(SHARES)}){_OF_POT}?|(?:the |full )?pot")
TIMES = _words(rf"(?P<number>\d{{1,2}}(?:\.\d\d?)?)x(?P<pot>{_OF_POT})?")
LEADS_TO_SIZE = _words(rf"(?:{_MONEY}?{_NUMBER} )?(?:up )?to|(?P<by>by)|for|of|about|around|like|again")
POT_NOTE = _words(
    rf"(?:into(?: a pot of)?|pot(?: is| of| now| size)?:?) ?~?{_MONEY}?{_NUMBER}(?: ?bbs?|{_MONEY})?"
)
BRACKETED_POT = re.compile(
    rf"[ :*]*\( ?(?:pot:? ?)?~?{_MONEY}?{_NUMBER}(?: ?bbs?|{_MONEY})?(?: pot)? ?\)", _FLAGS
)

# The table.
PLAYERS = _words(
    r"(?P<count>\d\d?|six|eight|nine)[- ]?(?:max|handed|players?)|(?P<two>hu|heads?[- ]?up)|full[- ]?ring|fr"
)
NUMBERS = {"six": 6, "eight": 8, "nine": 9}
_BLIND = rf"{_MONEY}?({_NUMBER}){_MONEY}?"
BLINDS = _words(rf"{_BLIND} ?/ ?{_BLIND}(?: ?/ ?{_BLIND})?(?:nl(?:he?)?)?")
CALLED_BLINDS = _words(rf"blinds(?: are| were| at)?:? {_BLIND} ?[-/] ?{_BLIND}(?: ?[-/] ?{_BLIND})?")
NAMED_STAKES = _words(r"nl(\d{1,5})z?|(\d{1,5}) ?nlz?")
ANTE = _words(r"(?P<big>bba|(?:bb|big blind)[- ]ante)|antes?")
STACKS = _words(r"eff(?:ective)?(?: stacks?)?|deep|stacks|each")
OTHER_GAME = _words(r"plo\d{0,4}|omaha|stud|razz|short ?deck|(?:pot|fixed)[- ]limit|limit|lhe|flhe?")

# Cards.
_RANK = r"(?:10|[2-9tjqka])"
_GAP = r"[ ,\[\]-]{0,3}"
CARD = re.compile(rf"({_RANK})([cdhsx]?)", _FLAGS)
TWO_CARDS = _words(rf"{_RANK}[cdhs]{_GAP}{_RANK}[cdhsx]|{_RANK}x ?{_RANK}[cdhs]")
SHAPE = _words(
    rf"(?P<ranks>{_RANK}-?{_RANK})(?:(?P<suits>[cdhs]{{2}})|(?P<suited>s| suited)|o| off(?:[- ]?suit)?)"
)
PAIR = _words(rf"(?:pocket )?(?P<rank>{_RANK})(?P=rank)(?! ?bb(?! (?:{_A_VERB})\b)|{_MONEY}| eff| deep)")
PAIR_THEN_SIZE = _words(r"(?P<rank>[2-9])(?P=rank)(?: [a-z+]+){0,3} to")
_PAIRS = "twos|threes|fours|fives|sixes|sevens|eights|nines|tens|jacks|queens|kings|aces"
PAIR_NAMES = _PAIRS.split("|")
NAMED_PAIR = _words(rf"(?:pocket )?(?P<name>{_PAIRS}|deuces)")
RANKS_ALONE = _words(rf"(?!(?-i:[Aa]t)\b)[tjqka]{_RANK}")
STREET = _words(r"(?P<street>flop|turn|river|[ftr](?=:))|board|run-?out")
BEFORE_CARDS = _words(
    r"is|was|of|comes?|came|brings|runs?(?: out)?|ran out|the|an|a(?= (?:\w\w?|off\w*|blank)\b)"
)
BLANK = _words(r"off[- ]?suit|blank|brick|rainbow")
FLOP = _words(
    rf"(?P<cards>{_RANK}[cdhsx]?(?:{_GAP}{_RANK}[cdhsx]?){{2}})"
    rf"(?P<blank> ?\(?rainbow|r| r(?! ?\d))?(?P<some>[cdhs]{{1,2}})?"
)
ONE_CARD = _words(rf"(?P<cards>{_RANK}[cdhsx]?)(?P<blank>[or]| off(?:[- ]?suit)?| rainbow)?(?P<some>)")
EXACT_CARDS = _words(rf"{_RANK}[cdhs](?:{_GAP}{_RANK}[cdhs]){{0,4}}")

# What decides nothing.
BREAK = re.compile(r"[,;.!?\n|/>→•-]+")
MARKS = re.compile(r"""[ :()\[\]*_`"'=&]+""")
_CHOICE = rf"(?:{_A_VERB}|not)"
QUESTION = re.compile(
    r"(?:what|how|why|should|thoughts|thanks|any (?:thoughts|advice)|(?:do|did|can|could"
    r"|would) (?:i|we|you))\b"
    r"(?:[^?.\n]|\.\d)*|(?:is|was) (?:this|that|it|my)\b[^?.\n]*\?"
    rf"|(?:(?:hero|i|me|good|bad|easy) )?{_CHOICE}(?:(?:,| or|, or) {_CHOICE}){{0,3}}(?: here)? ?\?"
    r"|(?:hero|i|me)(?: ?\?| to act)|(?:my|your) (?:move|turn|action)\b",
    _FLAGS,
)
FILLER = _words(
    r"no[- ]limit|nl(?:he?)?|texas|hold ?'?em|cash|game|table|live|online|home|zoom|mtt"
    r"|sng|tournament|tourney"
    r"|pre(?:[- ]?flop)?|blinds|stakes|level|playing|hand|cards|position|stack|showdown|action|it(?:'s)?"
    r"|a|an|the|and|then|but|so|now|only|just|also|again|too|who|is|am|are|was|we(?:'re)?|sitting|with|w/?|of"
    r"|ha(?:ve|s|d)|hold(?:s|ing)?|got|gets?|dealt|look down at|wakes? up with|pick up|covers?(?: me)?|behind"
    r"|show(?:s|ed|n)?|tables|flips|turns over|wins?|won|los(?:es?|t)|(?:takes?|took) it down|chop"
    r"|tanks?|snap|quickly|thinks|decides? to|about|around|ip|oop|effective"
    r"|to|go|sees?|\d[- ]?ways?|final|bubble|pf|p(?=:)"
    r"|tight|loose|aggro|aggressive|passive|reg|fish|nit|tag|lag|unknown|player|guy"
)
POKER_WORD = re.compile(
    r"\b(?:\d ?-?max|\d+ ?bb|hero|villain|utg|btn|button|cutoff|co|sb|bb|blinds?|flop|[3-5]-?bets?"
    r"|raises?|calls?|folds?|checks?|limps?|shoves?|pocket|(?:[2-9tjqka][cdhs] ?){2})\b",
    _FLAGS,
)
