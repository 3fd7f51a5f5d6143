"""Who holds which role in a league."""

from league.models.people import Coach, Membership, Role
from league.rules.refusals import Conflict, Refusal
from league.selectors.access import Access
from league.services.changes import change_league, update


def change_role(*, by: Access, member: Membership, role: Role) -> None:
    with change_league(by=by, needs=Role.COMMISSIONER) as change:
        member = _reread(member)
        if role is not Role.COMMISSIONER:
            _keep_a_commissioner(member)
        if changes := update(member, {"role": role.value}):
            change.record("role.changed", f"Changed {member.user}'s role", changes=changes)


def hand_over(*, by: Access, to: Membership) -> None:
    """The commissioner passes the role on, and stays on the committee."""
    with change_league(by=by, needs=Role.COMMISSIONER) as change:
        if to.user == by.user:
            raise Refusal("You are the commissioner already.")
        change.ask(f"{to.user} will be commissioner. You will stay on the committee, and cannot take the role back.")
        update(_reread(to), {"role": Role.COMMISSIONER.value})
        by.league.memberships.filter(user=by.user).update(role=Role.COMMITTEE)
        change.record("role.handed-over", f"Handed the commissioner's role to {to.user}")


def remove_member(*, by: Access, member: Membership) -> None:
    """Their coach, teams and results stay."""
    with change_league(by=by, needs=Role.COMMISSIONER) as change:
        member = _reread(member)
        _keep_a_commissioner(member)
        change.ask(f"{member.user} will see only what the public sees. Their teams and results stay.")
        change.record("role.removed", f"Removed {member.user}", changes={"role": (member.role, None)})
        member.user.links.filter(league=by.league, used_at=None).delete()
        member.delete()


def claim_coach(*, by: Access, coach: Coach) -> None:
    """A committee member who also plays says which coach they are."""
    with change_league(by=by) as change:
        member = by.league.memberships.filter(user=by.user).first()
        if member is None or member.coach:
            raise Conflict("You already coach in this league.")
        if Membership.objects.filter(coach=coach).exists():
            raise Conflict(f"{coach} has already joined with another account.")
        update(member, {"coach": coach})
        coach.links.all().delete()
        change.record("coach.claimed", f"Said that they are the coach {coach}")


def release_coach(*, by: Access, coach: Coach) -> None:
    """Undoes `claim_coach`, for a committee member who picked the wrong name. That coach can then be invited."""
    with change_league(by=by) as change:
        if not by.league.memberships.filter(user=by.user, coach=coach).update(coach=None):
            raise Conflict(f"You do not report scores as {coach}.")
        change.record("coach.released", f"Said that they are not the coach {coach}")


def _reread(member: Membership) -> Membership:
    fresh = Membership.objects.select_related("user").filter(pk=member.pk).first()
    if fresh is None:
        raise Conflict("That person has just been removed from the league.")
    return fresh


def _keep_a_commissioner(leaving: Membership) -> None:
    others = Membership.objects.filter(league=leaving.league_id, role=Role.COMMISSIONER).exclude(pk=leaving.pk)
    if leaving.role == Role.COMMISSIONER and not others.exists():
        raise Conflict("A league needs a commissioner. Hand the role to someone else first.")
