"""The words that sheets use for the kind of game and how it ended."""

import re
from enum import Enum, auto
from functools import lru_cache

from buzzboard.files.rules.headings import folded_words
from games.rules.scores import Outcome, Stage
from league.sheets.cells import fold, is_blank, number, words


class Keyword(Enum):
    """What a cell says about a game, when that alone does not give an `Outcome`."""

    FORFEIT = auto()
    FORFEIT_WIN = auto()
    UNPLAYED = auto()
    SHOOTOUT = auto()
    AWARDED = auto()
    WON = auto()
    LOST = auto()
    ORDINARY = auto()


Ending = Outcome | Keyword

_ENDINGS: dict[Ending, str] = {
    Outcome.OVERTIME: "overtime ot o/t aet et extra-time after-extra-time nv ap dts final/ot f/ot in-overtime otw otl",
    Outcome.OVERTIME_YARDS: "overtime-yards overtime-on-yards ot-yards",
    Outcome.TAP_OUT: "tap-out tapped-out tap",
    Outcome.EXCUSED: "excused excused-tap-out tap-out-excused",
    Outcome.HOME_FORFEIT: "home-forfeit home-forfeits home-forfeited forfeit-home home-no-show away-walkover",
    Outcome.AWAY_FORFEIT: "away-forfeit away-forfeits away-forfeited forfeit-away away-no-show visitor-forfeit "
    "home-walkover",
    Outcome.DOUBLE_FORFEIT: "double-forfeit both-forfeit both-forfeited dbl-forfeit",
    Outcome.VOID: "void voided annulled abandoned abd aband a-a v-v no-contest abgebrochen annulliert",
    Keyword.FORFEIT: "forfeit forfeits forfeited forf fft ff f no-show default forfait by-forfeit lost-by-forfeit "
    "forfeit-loss",
    Keyword.FORFEIT_WIN: "walkover w/o won-by-forfeit win-by-forfeit forfeit-win",
    Keyword.UNPLAYED: "postponed ppd pp p postp pst cancelled canceled canc cancel c-c tbd tba tbc scheduled upcoming "
    "unplayed not-played not-started pending preview rained-out rainout rain snow snowed-out weather rescheduled "
    "suspended dnp v vs at @ bye abgesagt verlegt ausgefallen aplazado suspendido reporté annulé rinviata adiado",
    Keyword.SHOOTOUT: "shootout so pens pen penalties pk pks pso ie ne tab final/so",
    Keyword.AWARDED: "awarded awd aw wertung gewertet tavolino",
    Keyword.WON: "w win won",
    Keyword.LOST: "l loss lost lose",
    Keyword.ORDINARY: "played final ft full-time finished complete completed normal regular regulation reg ok "
    "confirmed t d h a x tie tied draw drawn home away pts points goals",
}
ENDINGS = {word: ending for ending, listed in _ENDINGS.items() for word in folded_words(listed)}
SEVERAL_OVERTIMES = re.compile(r"(?:final|f)?(?:\dot|ot\d)")
WINS = re.compile(r"\b(wins?|won|winner|victory|beat|def)\b")

NO = frozenset(folded_words("0 no n false f nein non falsch faux falso"))
YES = frozenset(folded_words("1 yes y true t x ja oui si sim wahr vrai verdadero"))
AWAY_MARKS = frozenset(folded_words("@ at a away road visitor"))
VENUE_MARKS = AWAY_MARKS | frozenset(folded_words("h home n neutral v vs"))

EXHIBITION = re.compile(
    r"\b(exhibitions?|friendl(y|ies)|pre ?season|scrimmage|practice|all ?star|pro ?bowl|spring training|testspiel"
    r"|freundschaft\w*|amistosos?|amical|amichevole)\b|^(pre ?\d*|exh?)$"
)
REGULAR = re.compile(
    r"\b(regular\w*|reg|round robin|group|groups|gruppe\w*|grupos?|pool|hauptrunde|vorrunde|(non|not|no) play ?offs?"
    r"|final (day|week|game ?day|match ?day|weekend))\b|^(r|rs|league|season|liga|conference game)$"
    r"|^(non|inter) ?(conference|division(al)?)$"
)
PLAYOFF = re.compile(
    r"\b(play ?offs?|post ?season|championships?|champ|conf ?champ|knock ?outs?|wild ?card|divisional|(super ?)?bowl"
    r"|semis?|(semi|quarter|grand|halb|viertel|achtel|halve|kwart|kvarts?)?fina(ls?|les?|li|is)|quarters|elimination"
    r"|round of \d+|last (4|8|16|32)|(3rd|third|5th|fifth) place|bronze|consolation|play in|world series|bracket"
    r"|cuartos|octavos|quarts|quarti|ottavi|quartas|oitavas|endspiel|liguilla|sweet (16|sixteen)|elite (8|eight)"
    r"|title game|3rd 4th)\b"
)
#: These mean a playoff game only when they fill a cell in a round or stage column.
PLAYOFF_CODES = re.compile(r"division|conference|post|po|p|wc|div|con|conf|sb|(qf|sf|ef|pf|gf) ?\d?|f|r ?o ?(16|32)")
#: These count under any heading when they fill the cell. Not "Rose Bowl" (a place) or "FF" (someone's initials).
UNMISTAKABLE = re.compile(
    r"(\d+ )?(play ?offs?|post ?season|(semi|quarter) ?finals?|semis?|(grand )?finals?|championship|exhibition"
    r"|friendly|pre ?season|scrimmage|void|abandoned|(home |away |double )?forfeit|tap ?out)( game)?( \d+)?"
)
#: How sports data feeds number the parts of a season.
SEASON_CODES = {"1": Stage.EXHIBITION, "2": Stage.REGULAR, "3": Stage.CHAMPIONSHIP}
NOT_A_ROUND = re.compile(r"\bfinal (scores?|results?|standings?|table|tally)\b")


def plain_words(text: str) -> str:
    return " ".join(words(text))


@lru_cache(maxsize=4096)
def ending_of(text: str) -> Ending | None:
    """The ending that the whole text names, if any."""
    key = fold(text)
    return Outcome.OVERTIME if SEVERAL_OVERTIMES.fullmatch(key) else ENDINGS.get(key)


def forfeit_in(text: str) -> Keyword | None:
    """For a cell that belongs to one side: whether it says that the side forfeited, or won by forfeit."""
    ending = ending_of(text)
    if ending is Keyword.FORFEIT or ending is Keyword.FORFEIT_WIN:
        return ending
    if "forfeit" in fold(text):
        return Keyword.FORFEIT_WIN if WINS.search(plain_words(text)) else Keyword.FORFEIT
    return None


@lru_cache(maxsize=4096)
def stage_in(text: str, *, names_the_round: bool = False) -> Stage | None:
    line = NOT_A_ROUND.sub("", plain_words(text))
    if EXHIBITION.search(line):
        return Stage.EXHIBITION
    if REGULAR.search(line):
        return Stage.REGULAR
    if PLAYOFF.search(re.sub(r"(?<=[a-z])(?=\d)", " ", line)) or (names_the_round and PLAYOFF_CODES.fullmatch(line)):
        return Stage.CHAMPIONSHIP
    return None


@lru_cache(maxsize=4096)
def is_unmistakable(text: str) -> bool:
    return bool(UNMISTAKABLE.fullmatch(plain_words(text)))


@lru_cache(maxsize=4096)
def is_set(flag: str) -> bool:
    """A flag is set by anything but a blank or a no: some files put the round's letter there."""
    is_no = is_blank(flag) or fold(flag) in NO or number(flag) == 0 or stage_in(flag) is Stage.REGULAR
    return flag in ("✓", "✔", "*") or not is_no
