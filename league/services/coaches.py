"""A league's coaches."""

from league.models.people import Coach
from league.places import look_up
from league.rules.names import name_key, tidy
from league.rules.refusals import Refusal
from league.selectors.access import Access
from league.services.changes import Change, change_league, update

#: The audit log says that these changed, but keeps no copy of them.
_PRIVATE = frozenset({"e-mail address", "phone", "location", "latitude", "longitude"})


def add_coach(*, by: Access, name: str, location: str = "", email: str = "", phone: str = "") -> Coach:
    place = _find(location)
    with change_league(by=by) as change:
        change.refuse_a_repeat()
        if not tidy(name):
            raise Refusal("A coach needs a name.", field="name")
        if any(name_key(other) == name_key(name) for other in by.league.coaches.values_list("name", flat=True)):
            change.ask(f"There is already a coach called {tidy(name)}. This adds a second one.")
        _ask_if_not_found(change, place)
        coach = by.league.coaches.create(name=tidy(name), email=email, phone=phone, **place)
        change.record("coach.added", f"Added the coach {coach}")
    return coach


def edit_coach(*, by: Access, coach: Coach, name: str, location: str, email: str, phone: str) -> None:
    place = _find(location) if tidy(location) != coach.location else {}
    with change_league(by=by, or_coaches=[coach.pk]) as change:
        coach.refresh_from_db()
        _ask_if_not_found(change, place)
        if changes := update(coach, {"name": tidy(name), "email": email, "phone": phone, **place}):
            change.affects_table = "name" in changes or "town" in changes
            kept = {what: ("(private)", "(private)") if what in _PRIVATE else pair for what, pair in changes.items()}
            kept = {what: pair for what, pair in kept.items() if what not in ("latitude", "longitude")}
            change.record("coach.edited", f"Changed the details of {coach}", changes=kept)


def _find(location: str) -> dict[str, object]:
    """The coach's columns for a place as typed. Looked up before the lock is taken, as the first look-up is slow."""
    found = look_up(location)
    if found.place:
        point = found.place.point
        columns = {"town": found.place.town, "latitude": point.latitude, "longitude": point.longitude}
        return {"location": tidy(location), **columns}
    if found.question and (found.candidates or any(character.isdigit() for character in location)):
        raise Refusal(found.question, field="location")
    return {"location": tidy(location), "town": tidy(location), "latitude": None, "longitude": None}


def _ask_if_not_found(change: Change, place: dict[str, object]) -> None:
    if place.get("location") and place["latitude"] is None:
        change.ask(
            f"“{place['location']}” is not a US town that we know. It will be shown as you typed it, "
            "and pairing will treat this coach as equally far from everyone."
        )
