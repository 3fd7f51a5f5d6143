"""Bytes to text, for files that do not say how they were saved."""

import codecs
import re
from contextlib import suppress

from charset_normalizer import from_bytes

from league.sheets.grid import Notice, SheetError

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
WESTERN = "cp1252"
LATIN = (WESTERN, "cp1250", "mac_roman", "cp850")
OTHER_SCRIPTS = ["cp1251", "cp932", "gb18030", "cp949", "big5", "cp1253", "cp1255", "cp1256", "koi8_r", "euc_jp"]
SAMPLE = 65_536
CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1e]")
PUNCTUATION = "’‘“”–—…°½¼¾×·€£\xa0"
RARE_LETTERS = "ƒŸÿˆµªºÐðÞþ"
NOT_TEXT = "This is not a spreadsheet or a text file. Save the sheet as CSV or xlsx and try again."


def decode(data: bytes) -> tuple[str, tuple[Notice, ...]]:
    encoding = _wide_encoding(data)
    if encoding:
        return _checked(data.decode(encoding, errors="replace")), ()
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        return _checked(data.decode()), ()
    if _is_partly_utf8(data):
        return _checked("".join(_line(line) for line in data.splitlines(keepends=True))), ()
    encoding = _legacy_encoding(data)
    guess = Notice(f"The file is not in UTF-8, and was read as {encoding}. If names look wrong, save it as CSV UTF-8.")
    return _checked(data.decode(encoding, errors="replace")), () if encoding == WESTERN else (guess,)


def _checked(text: str) -> str:
    sample = text[:SAMPLE]
    if len(CONTROL.findall(sample)) > len(sample) / 50:
        raise SheetError(NOT_TEXT)
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of every digit and separator.
    sample = data[:SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 8 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_partly_utf8(data: bytes) -> bool:
    """Rows pasted together from two programs: a good share of the accented lines are valid UTF-8."""
    accented = [line for line in data[:SAMPLE].splitlines() if not line.isascii()]
    valid = sum("\ufffd" not in line.decode(errors="replace") for line in accented)
    return valid > 0 and valid >= len(accented) / 3


def _line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(WESTERN, errors="replace")


def _legacy_encoding(data: bytes) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:SAMPLE]
    runs = re.findall(rb"[\x80-\xff]+", sample)
    # Accents come one or two at a time, and detectors guess badly from so few. Other scripts come in runs.
    if sum(len(run) for run in runs if len(run) > 2) > sum(map(len, runs)) / 3:
        best = from_bytes(sample.rpartition(b"\n")[0] or sample, cp_isolation=OTHER_SCRIPTS).best()
        if best:
            return best.encoding
    return min(LATIN, key=lambda encoding: _oddness(sample.decode(encoding, errors="replace")))


def _oddness(text: str) -> int:
    """How many characters are unlikely where they stand, as in "JosŽ" or "Bia³ystok"."""
    odd = 0
    for found in re.finditer(r"[^\x00-\x7f]", text):
        letter, before, after = found[0], text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        if letter.isalpha():
            odd += letter in RARE_LETTERS or (letter.isupper() and before.islower())
            odd += not before.isalpha() and not after.isalpha()
        else:
            odd += letter not in PUNCTUATION or (before.isalpha() and after.islower() and letter not in "’\xa0")
    return odd
