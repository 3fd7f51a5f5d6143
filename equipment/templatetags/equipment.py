"""The color of a status badge. The badge always shows the status in words too."""

from django import template

register = template.Library()

_TONES = {
    "good": ("passed", "pass"),
    "bad": ("failed", "fail"),
    "warn": ("changed",),
    "info": ("in-progress", "waived"),
}


@register.filter
def tone(status: str) -> str:
    return next((name for name, statuses in _TONES.items() if status in statuses), "")
