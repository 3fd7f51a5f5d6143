"""The page for whoever runs the site: backups, and undelivered sign-in emails."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from buzzboard.backup import folder
from buzzboard.jobs.models import Job
from buzzboard.jobs.selectors import jobs_to_follow
from buzzboard.jobs.views import as_job
from league.models.people import User
from league.rules.refusals import Refusal
from league.selectors.emails import undelivered_emails
from league.web.pages import done, show, signed_in_user

EMAILS_SHOWN = 20


@login_required
@require_safe
def site_page(request: HttpRequest) -> HttpResponse:
    return show(
        request,
        None,
        "pages/site.html",
        jobs=jobs_to_follow(_owner(request), Job.Queue.BACKUPS, None),
        backups=folder.kept_backups(),
        most_kept=folder.MOST_KEPT,
        emails=undelivered_emails(None)[:EMAILS_SHOWN],
    )


@login_required
@require_POST
def make_backup(request: HttpRequest) -> HttpResponse:
    _owner(request)
    try:
        if answer := as_job(request, None, Job.Queue.BACKUPS, "Making a backup", needs=None):
            return answer
        folder.keep_a_backup()
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return HttpResponseRedirect(reverse("site"))
    return done(request, "The backup is ready. Download it and keep a copy off this computer.", reverse("site"))


@login_required
@require_safe
@never_cache
def download_backup(request: HttpRequest, name: str) -> FileResponse:
    _owner(request)
    for backup in folder.kept_backups():
        if backup.path.stem == name:
            return FileResponse(backup.path.open("rb"), as_attachment=True)
    raise Http404


def _owner(request: HttpRequest) -> User:
    user = signed_in_user(request)
    if not (user and user.is_superuser):
        raise PermissionDenied("Only the person who runs this site can do that.")
    return user
