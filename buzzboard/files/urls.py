"""Imports and exports."""

from django.urls import path

from buzzboard.files import api
from buzzboard.files.views import exports, imports
from league.urls import API_SEASON, SEASON

urlpatterns = [
    path(f"{SEASON}import/", imports.start, name="import"),
    path(f"{SEASON}import/<int:upload>/", imports.preview, name="import-preview"),
    path(f"{SEASON}import/<int:upload>/discard/", imports.discard, name="discard-upload"),
    path(f"{SEASON}imports/<int:batch>/undo/", imports.undo, name="undo-import"),
    path(f"{SEASON}exports/", exports.index, name="exports"),
    path(f"{SEASON}exports/<slug:name>.<slug:extension>", exports.export, name="export"),
    path(f"{SEASON}exports/rosters/<slug:team>.<slug:extension>", exports.roster, name="roster-export"),
    path(f"{SEASON}exports/templates/<slug:name>.<slug:extension>", exports.template, name="export-template"),
    path(f"{SEASON}standings.txt", exports.text, name="standings-text"),
    path(f"{SEASON}standings/embed/", exports.embed, name="standings-embed"),
    path(f"{API_SEASON}imports/", api.ImportsAPI.as_view(), name="api-imports"),
    path(f"{API_SEASON}imports/<int:batch>/undo/", api.UndoImportAPI.as_view(), name="api-undo-import"),
    path(f"{API_SEASON}exports/<slug:name>.<slug:extension>", api.ExportAPI.as_view(), name="api-export"),
]
