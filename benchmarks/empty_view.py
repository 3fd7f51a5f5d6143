"""The site's settings and routes, with an empty view to compare with. It comes first, so it is the quickest to find."""

from django.http import HttpResponse
from django.urls import path
from django.urls.resolvers import RoutePattern, URLResolver

from buzzboard.settings.site import *  # noqa: F403

ROOT_URLCONF = __name__
# include() would import the site's routes now, while the settings are still loading.
urlpatterns = [path("empty/", lambda request: HttpResponse()), URLResolver(RoutePattern(""), "buzzboard.urls")]
