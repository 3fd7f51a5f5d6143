"""The checks that an inspector makes by eye."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

from equipment.rules.findings import CheckMethod, Finding, Verdict


@dataclass(frozen=True, slots=True)
class EyeCheck:
    key: str
    label: str
    rule: str

    def fault(self, subject: str) -> Finding:
        message = f"{subject} failed the check by eye on {self.label.lower()}. {self.rule}"
        return Finding(self.key, self.label, Verdict.FAIL, CheckMethod.EYE, limit=self.rule, message=message)


EYE_CHECKS = {
    key: EyeCheck(key, label, rule)
    for key, label, rule in (
        ("paint", "Paint and number", "A figure is painted and carries a number."),
        ("footing", "Footing", "At least one foot is fixed to the platform, and any steadying pin stays out of play."),
        (
            "metal",
            "Metal",
            "It has no metal, metallic paint or magnet. It is held on its base by glue or non-magnetic tape.",
        ),
        (
            "added_weight",
            "Added weight",
            "Only non-magnetic tape, or non-stick putty under the base. It leaves no residue and does not drag.",
        ),
        (
            "base",
            "Base",
            "Prongs may be tweaked, dials swapped and notes written on the rear. The shell is unchanged, with no "
            "added height, chemicals or outside paint, and is not made from two bases.",
        ),
        (
            "attachment",
            "Front attachment",
            "An angle, arrow, U, round or bullet front is held by tape, putty or glue, unchanged all event.",
        ),
        ("proportions", "Proportions", "It has a human head and torso, two arms and two legs."),
        ("no_strip", "Rubber on the front", "Only a passer or a kicker has a rubber strip on the front of its base."),
        ("uniform", "Uniform", "It wears its side's uniform: dark on offense, light on defense."),
        ("stationary_base", "Stationary base", "No foam, felt, rubber or magnet touches the board."),
        ("pose", "Quarterback's pose", "It stands like a quarterback: not lying, sliding or with a hand down."),
        ("passer_proportions", "Passer's proportions", "It has a human head and torso, a leg and its device."),
        ("kicker_proportions", "Kicker's proportions", "It has a human head and torso, an arm, a leg and its device."),
        ("device", "Device", "The ball rests on it first; it is not a tube and does not steer the ball in flight."),
        ("weight_under_base", "Specialist's weight", "Added weight stays under the base and clear of the field."),
        ("board_level", "Level", "The field is level."),
        ("board_surface", "Surface", "Nothing sticks up from the field."),
        ("board_speed", "Speed", "It runs evenly, and figures stay on their feet."),
        ("board_wiring", "Wiring", "No wire is frayed and no connection is bad."),
        ("posts_scale", "Scale", "The posts suit the board, and homemade ones are to scale."),
        ("ball_shape", "Shape", "The ball is oval."),
        ("ball_material", "Material", "It is felt, foam rubber or plastic. Marks of ink, glue or paint are allowed."),
        ("stick_ball", "Ball on the stick", "A passing stick carries a magnet in a ball no larger than the limit."),
    )
}


def judge_by_eye(
    subject: str, checks: Iterable[EyeCheck], faults: Collection[str], *, looked_over: bool
) -> list[Finding]:
    return [check.fault(subject) if check.key in faults else _no_fault(check.key, looked_over) for check in checks]


@cache
def _no_fault(key: str, looked_over: bool) -> Finding:
    verdict, method = (Verdict.PASS, CheckMethod.EYE) if looked_over else (Verdict.INCOMPLETE, CheckMethod.NONE)
    return Finding(key, EYE_CHECKS[key].label, verdict, method, limit=EYE_CHECKS[key].rule)
