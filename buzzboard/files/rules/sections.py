"""Each game's stage and date, from its own row or from the section row above it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from buzzboard.files.rules.keywords import NO, SEASON_CODES, ending_of, is_set, is_unmistakable, plain_words, stage_in
from buzzboard.files.rules.layout import Layout
from games.rules.scores import Stage
from league.sheets.cells import fold, is_blank, whole_number
from league.sheets.dates import parse_date
from league.sheets.grid import Notice, SheetRow, notice_for_rows, quoted

NOTE = re.compile(r"(#|\*|//) |[^\W\d][\w ]*:( |$)")
FILE_STAMP = re.compile(r"\b(updated?|export\w*|printed|as of|generated|created|notes?|source)\b")
#: "Playoffs" opens a section, and "Playoffs start next week" only talks about one.
SENTENCE = re.compile(r"\b(is|are|was|were|will|be|starts?|begins?|next|see|makes?|qualif(y|ies)|advances?|moved)\b")
NUMBERED_DAY = re.compile(r"\b(week|wk|game ?day|match ?day|spieltag|jornada|journee|giornata|rodada|speelronde)\b")
NUMBERED_ROUND = re.compile(r"\b(round|rd|runde|ronda|ronde)\b")
#: Either a round of the playoffs, or a regular game inside a division.
DIVISION_GAME = re.compile(r"division(al)?|conference")
MOST_WORDS = 10
STAGE_WORDS = {Stage.REGULAR: "regular-season", Stage.CHAMPIONSHIP: "playoff", Stage.EXHIBITION: "exhibition"}


@dataclass(slots=True)
class SectionTracker:
    notices: list[Notice]
    name: str = ""
    date: str = ""
    stage: Stage = Stage.REGULAR
    #: The last value in the date and round columns.
    last_labels: dict[str, str] = field(default_factory=dict)
    #: Which of those columns give a value once and leave it blank in the rows below.
    written_once: set[str] = field(default_factory=set)
    unknown_stages: dict[str, list[int]] = field(default_factory=dict)
    has_named_a_playoff: bool = False

    def open_above(self, titles: Sequence[SheetRow], *, has_dates: bool, header_repeats: bool) -> None:
        """Opens a first section whose row is above the header. A title such as "County Championship" is not one."""
        for row in titles[-2:]:
            is_a_date = len(row.filled) <= 2 and parse_date(row.text) and not FILE_STAMP.search(plain_words(row.text))
            if is_a_date and not has_dates:
                self.date = row.text
        if titles and header_repeats and stage_in(titles[-1].text) is Stage.EXHIBITION:
            self.open(titles[-1])

    def open(self, row: SheetRow) -> bool:
        """Starts a section at this row. False if the row gives no date, stage or round for the games under it."""
        text, line = row.text, plain_words(row.text)
        if FILE_STAMP.search(line) or SENTENCE.search(line) or len(line.split()) > MOST_WORDS:
            return False
        stage, dated, is_a_round = stage_in(text), parse_date(text), NUMBERED_ROUND.search(line)
        # "Round 1" under "Playoffs" is still the playoffs.
        if stage is None and (NUMBERED_DAY.search(line) or (is_a_round and self.stage is Stage.EXHIBITION)):
            stage = Stage.REGULAR
        if stage and stage is not self.stage:
            self.stage = stage
            message = f"The games under {quoted(text)} were read as {STAGE_WORDS[stage]} games."
            self.notices.append(Notice(message, row.number))
        if dated or (stage and not is_a_round):
            self.date = text if dated else ""
        if stage or dated or is_a_round:
            self.name = text
        return bool(stage or dated or is_a_round)

    def stage_of(self, row: SheetRow, layout: Layout) -> Stage:
        if label := self._label_above(row, layout):
            self.notices.append(Notice(f"Listed under {quoted(label)}; read as a playoff game.", row.number))
            return Stage.CHAMPIONSHIP
        if is_set(layout.cell(row, "exhibition")):
            return Stage.EXHIBITION
        if is_set(layout.cell(row, "playoff")):
            return Stage.CHAMPIONSHIP
        if stage := SEASON_CODES.get(layout.cell(row, "season_code")) or self._stage_named(row, layout):
            return stage
        if fold(layout.cell(row, "counts")) in NO:
            self.notices.append(Notice("The row is marked as not counting; read as an exhibition game.", row.number))
            return Stage.EXHIBITION
        if stage := stage_in(date := layout.cell(row, "date")):
            self.notices.append(Notice(f"The date is {quoted(date)}; read as {_a_game_of(stage)}.", row.number))
            return stage
        stage = self._stage_in_remarks(row, layout) or self.stage
        for text in (layout.cell(row, "stage"), layout.cell(row, "round")):
            if stage is Stage.REGULAR and not is_blank(text) and not any(map(str.isdigit, text)):
                self.unknown_stages.setdefault(text, []).append(row.number)
        return stage

    def close(self) -> None:
        for text, rows in self.unknown_stages.items():
            message = f"{quoted(text)} is not a known stage; read as the regular season"
            self.notices.append(notice_for_rows(message, rows))

    def _stage_named(self, row: SheetRow, layout: Layout) -> Stage | None:
        for key in ("stage", "kind", "round", "number"):
            text = layout.cell(row, key)
            # As a type of game, "Divisional" is a round only where it follows one such as "Wild card".
            if key != "round" and not self.has_named_a_playoff and DIVISION_GAME.fullmatch(fold(text)):
                if key != "stage":
                    self.unknown_stages.setdefault(text, []).append(row.number)
            elif text and (stage := stage_in(text, names_the_round=key != "number")):
                self.has_named_a_playoff |= stage is Stage.CHAMPIONSHIP
                return stage
        return None

    def _label_above(self, row: SheetRow, layout: Layout) -> str:
        """The playoff round that a blank cell inherits, as when "Semifinals" is beside only the first of two games."""
        found = ""
        for key in ("round", "date"):
            if text := layout.cell(row, key):
                self.last_labels[key] = text
            elif label := self.last_labels.get(key):
                if stage_in(label, names_the_round=key == "round") is not Stage.CHAMPIONSHIP:
                    self.written_once.add(key)
                elif key in self.written_once:
                    found = label
        return found

    def _stage_in_remarks(self, row: SheetRow, layout: Layout) -> Stage | None:
        # Among notes, "Final" alone is as likely to mean that the game is over.
        notes = [text for text in map(row.cell, layout.remarks) if text and not ending_of(text)]
        for text in (*layout.stray_keywords(row), *notes):
            stage = stage_in(text)
            if stage is None or stage in (Stage.REGULAR, self.stage):
                continue
            verdict = stage if len(text.split()) <= 2 or is_unmistakable(text) else self.stage
            self.notices.append(Notice(f"The row says {quoted(text)}; read as {_a_game_of(verdict)}.", row.number))
            return verdict
        return None


def date_in(row: SheetRow, layout: Layout) -> str:
    if "date" not in layout.columns and "month" in layout.columns and "day" in layout.columns:
        year, month, day = (layout.cell(row, key).removesuffix(".0") for key in ("year", "month", "day"))
        if whole_number(month) is None:
            return f"{day} {month} {year}".strip()
        return f"{year}-{month}-{day}" if year else f"{month}/{day}"
    text = layout.cell(row, "date")
    return "" if is_blank(text) else text


def _a_game_of(stage: Stage) -> str:
    return f"{'an' if stage is Stage.EXHIBITION else 'a'} {STAGE_WORDS[stage]} game"
