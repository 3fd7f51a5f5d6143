"""Every route, as every role."""

import pkgutil
from contextlib import contextmanager
from importlib import import_module

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from buzzboard.demo import build_league
from league.models.people import Membership, Role
from league.selectors.access import access_of
from league.services.accounts import create_user
from tests import routes
from tests.factories import client_for, make_club

ROUTES = [
    route
    for module in pkgutil.iter_modules(routes.__path__)
    for route in import_module(f"tests.routes.{module.name}").ROUTES
]
METHODS = ("get", "post", "put", "patch", "delete")


def patterns(resolver=None):
    for entry in (resolver or get_resolver()).url_patterns:
        if not isinstance(entry, URLResolver):
            yield entry
        elif entry.namespace != "admin":
            yield from patterns(entry)


def address(route, demo):
    wanted = (
        next(entry for entry in patterns() if entry.name == route.name).pattern.regex.groupindex
        if ":" not in route.name
        else {}
    )
    usual = {"league": demo.league.slug, "season": demo.season.slug}
    arguments = {name: slug for name, slug in usual.items() if name in wanted} | route.arguments(demo)
    return reverse(route.name, kwargs=arguments) + (f"?{route.query}" if route.query else "")


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), undone():
        demo = build_league()
        other = Membership.objects.create(league=demo.league, user=create_user(name="Other Coach"), role=Role.COACH)
        other.coach = demo.league.coaches.create(name="Other Coach")
        other.save()
        people = {
            "visitor": None,
            "outsider": make_club([], slug="elsewhere").commissioner,
            "other coach": access_of(other.user, demo.league),
            "owner": demo.coach,
            "committee": demo.committee,
            "commissioner": demo.commissioner,
        }
        yield demo, people


def is_refusal(response):
    sent_to_sign_in = response.status_code == 302 and response.url.startswith((reverse("sign-in"), "/admin/login/"))
    return sent_to_sign_in or response.status_code in (401, 403, 404)


def fault(client, url, method, *, allowed):
    """`allowed` is None for a method that the route does not list: it may answer, but must then change nothing."""
    options = {"content_type": "application/json", "data": "{}"} if "/api/" in url and method != "get" else {}
    with undone(), CaptureQueriesContext(connection) as queries:
        response = getattr(client, method)(url, **options)
    status = response.status_code
    if allowed:
        return f"got {status}" if is_refusal(response) or status == 405 or status >= 500 else None
    if allowed is not None:
        return None if is_refusal(response) else f"was let in with {status}"
    if status == 200 and method == "get":
        return "answers, but is not listed"
    writes = [
        q for q in queries if q["sql"].startswith(("INSERT", "UPDATE", "DELETE")) and "django_session" not in q["sql"]
    ]
    return f"got {status} and wrote, but is not listed" if writes or status >= 500 else None


def test_every_route_is_listed():
    names = [entry.name for entry in patterns()]
    assert len(names) == len(set(names))
    assert set(names) == {route.name for route in ROUTES} - {"admin:index"}


@pytest.mark.django_db
@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_route_lets_in_its_roles_and_no_other(route, world):
    demo, people = world
    url = address(route, demo)
    faults = []
    for role, person in people.items():
        client = client_for(person)
        cookies = client.cookies.output(attrs=[], header="")
        for method in METHODS:
            who = getattr(route, method)
            if who is None and method not in ("get", "post") and "/api/" not in url:
                continue
            client.cookies.load(cookies)  # the request before may have signed out
            if found := fault(client, url, method, allowed=None if who is None else role in who):
                faults.append(f"{method.upper()} as {role} {found}")
            # What a role may not read, it may not read by another method either.
            if who is None and method == "post" and route.get and role not in route.get:
                assert client.post(url).status_code != 200
    assert faults == []
