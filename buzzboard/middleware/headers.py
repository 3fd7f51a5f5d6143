"""The headers that tell a browser what a page may load, and a shared cache what it may keep."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_cache_control

from buzzboard.middleware import Handler

POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
UNFRAMED_POLICY = f"{POLICY}; frame-ancestors 'none'"


def add_policies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        embeddable = getattr(response, "xframe_options_exempt", False)
        response.headers.setdefault("Content-Security-Policy", POLICY if embeddable else UNFRAMED_POLICY)
        if _is_personal(request, response):
            patch_cache_control(response, private=True)
        return response

    return middleware


def _is_personal(request: HttpRequest, response: HttpResponseBase) -> bool:
    if request.path.startswith(settings.STATIC_URL):
        return False
    signed_in = settings.SESSION_COOKIE_NAME in request.COOKIES or "HTTP_AUTHORIZATION" in request.META
    return signed_in or bool(response.cookies)
