"""The months, as spreadsheets in many languages spell and shorten them."""

from league.sheets.cells import fold

LANGUAGES = (
    "january february march april may june july august september october november december",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "jänner feber mrz april mai juni juli augusti september oktober november desember",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "januari februari maart april mei juni juli augustus september oktober november december",
    "januari februari mrt april maj juni juli august september oktober november december",
    "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia",
    "ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
)
SHORTEST = 3


def _spellings() -> dict[str, int]:
    meanings: dict[str, set[int]] = {}
    for language in LANGUAGES:
        for month, name in enumerate(map(fold, language.split()), start=1):
            for length in range(SHORTEST, len(name) + 1):
                meanings.setdefault(name[:length], set()).add(month)
    return {spelling: months.pop() for spelling, months in meanings.items() if len(months) == 1}


MONTHS = _spellings()
