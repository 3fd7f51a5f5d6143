"""The words in which sheets say what kind of game it was, and how it ended."""

import re
from enum import Enum, auto
from functools import lru_cache

from buzzboard.files.rules.headings import folded
from games.rules.scores import Outcome, Stage
from league.sheets.cells import fold, is_blank, number, words


class Word(Enum):
    """What a cell says, where that is not yet an outcome."""

    FORFEIT = auto()
    FORFEIT_WIN = auto()
    UNPLAYED = auto()
    SHOOTOUT = auto()
    AWARDED = auto()
    WON = auto()
    LOST = auto()
    ORDINARY = auto()


Ending = Outcome | Word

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
    Word.FORFEIT: "forfeit forfeits forfeited forf fft ff f no-show default forfait by-forfeit lost-by-forfeit "
    "forfeit-loss",
    Word.FORFEIT_WIN: "walkover w/o won-by-forfeit win-by-forfeit forfeit-win",
    Word.UNPLAYED: "postponed ppd pp p postp pst cancelled canceled canc cancel c-c tbd tba tbc scheduled upcoming "
    "unplayed not-played not-started pending preview rained-out rainout rain snow snowed-out weather rescheduled "
    "suspended dnp v vs at @ bye abgesagt verlegt ausgefallen aplazado suspendido reporté annulé rinviata adiado",
    Word.SHOOTOUT: "shootout so pens pen penalties pk pks pso ie ne tab final/so",
    Word.AWARDED: "awarded awd aw wertung gewertet tavolino",
    Word.WON: "w win won",
    Word.LOST: "l loss lost lose",
    Word.ORDINARY: "played final ft full-time finished complete completed normal regular regulation reg ok confirmed "
    "t d h a x tie tied draw drawn home away pts points goals",
}
ENDINGS = {word: ending for ending, listed in _ENDINGS.items() for word in folded(listed)}
SEVERAL_OVERTIMES = re.compile(r"(?:final|f)?(?:\dot|ot\d)")
#: In running text, these are worth a person's look.
TELLING = re.compile(
    r"\b(forfeit\w*|forfait|walk ?over|no show|tap\w* ?out|quit|void\w*|annulled|abandon\w*|cancell?ed|awarded)\b"
    r"|\b(doesn t|does not|do not|didn t|did not|not) count"
)
WINS = re.compile(r"\b(wins?|won|winner|victory|beat|def)\b")

NO = frozenset(folded("0 no n false f nein non falsch faux falso"))
YES = frozenset(folded("1 yes y true t x ja oui si sim wahr vrai verdadero"))
AWAY_MARKS = frozenset(folded("@ at a away road visitor"))
VENUE_MARKS = AWAY_MARKS | frozenset(folded("h home n neutral v vs"))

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
#: These mean a playoff game only as the whole of a cell that names the round.
PLAYOFF_CODES = re.compile(r"division|conference|post|po|p|wc|div|con|conf|sb|(qf|sf|ef|pf|gf) ?\d?|f|r ?o ?(16|32)")
#: Either a round of the playoffs, or a regular game inside a division.
DIVISION_GAME = re.compile(r"division(al)?|conference")
#: As the whole of a cell, these are heeded under any heading. "Rose Bowl" may be a place, and "FF" a referee.
UNMISTAKABLE = re.compile(
    r"(\d+ )?(play ?offs?|post ?season|(semi|quarter) ?finals?|semis?|(grand )?finals?|championship|exhibition"
    r"|friendly|pre ?season|scrimmage|void|abandoned|(home |away |double )?forfeit|tap ?out)( game)?( \d+)?"
)
#: How feeds of American sports number the parts of a season.
SEASON_CODES = {"1": Stage.EXHIBITION, "2": Stage.REGULAR, "3": Stage.CHAMPIONSHIP}
NOT_A_ROUND = re.compile(r"\bfinal (scores?|results?|standings?|table|tally)\b")
NUMBERED_DAY = re.compile(r"\b(week|wk|game ?day|match ?day|spieltag|jornada|journee|giornata|rodada|speelronde)\b")
NUMBERED_ROUND = re.compile(r"\b(round|rd|runde|ronda|ronde)\b")


def spaced(text: str) -> str:
    return " ".join(words(text))


@lru_cache(maxsize=4096)
def ending_of(text: str) -> Ending | None:
    """What the whole of the text says."""
    key = fold(text)
    return Outcome.OVERTIME if SEVERAL_OVERTIMES.fullmatch(key) else ENDINGS.get(key)


def forfeit_in(text: str) -> Word | None:
    """For a cell that belongs to one side: whether it says that the side forfeited, or won by forfeit."""
    ending = ending_of(text)
    if ending is Word.FORFEIT or ending is Word.FORFEIT_WIN:
        return ending
    if "forfeit" in fold(text):
        return Word.FORFEIT_WIN if WINS.search(spaced(text)) else Word.FORFEIT
    return None


@lru_cache(maxsize=4096)
def stage_in(text: str, *, names_the_round: bool = False) -> Stage | None:
    line = NOT_A_ROUND.sub("", spaced(text))
    if EXHIBITION.search(line):
        return Stage.EXHIBITION
    if REGULAR.search(line):
        return Stage.REGULAR
    if PLAYOFF.search(re.sub(r"(?<=[a-z])(?=\d)", " ", line)) or (names_the_round and PLAYOFF_CODES.fullmatch(line)):
        return Stage.CHAMPIONSHIP
    return None


@lru_cache(maxsize=4096)
def is_unmistakable(text: str) -> bool:
    return bool(UNMISTAKABLE.fullmatch(spaced(text)))


@lru_cache(maxsize=4096)
def is_set(flag: str) -> bool:
    """A flag is set by anything but a blank or a no: some files put the round's letter there."""
    is_no = is_blank(flag) or fold(flag) in NO or number(flag) == 0 or stage_in(flag) is Stage.REGULAR
    return flag in ("✓", "✔", "*") or not is_no
