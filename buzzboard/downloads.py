"""A table as a file to download, for pages and the API alike."""

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from buzzboard.selectors.exports import EXPORTS, Table
from league.selectors.access import SeasonAccess
from league.sheets.writing import CONTENT_TYPES, csv_bytes, xlsx_bytes


def export_response(here: SeasonAccess, name: str, extension: str) -> HttpResponse:
    if name not in EXPORTS or extension not in CONTENT_TYPES:
        raise Http404
    wanted = EXPORTS[name]
    here.require(wanted.needs)
    return download(wanted.table(here), wanted.title, f"{here.league.slug}-{here.season.slug}-{name}", extension)


def download(table: Table, title: str, stem: str, extension: str) -> HttpResponse:
    if extension not in CONTENT_TYPES:
        raise Http404
    content = csv_bytes(*table) if extension == "csv" else xlsx_bytes(*table, title=title)
    disposition = content_disposition_header(True, f"{stem}.{extension}") or ""
    return HttpResponse(content, CONTENT_TYPES[extension], headers={"Content-Disposition": disposition})
