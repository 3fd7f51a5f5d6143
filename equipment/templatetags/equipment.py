"""A status is always a word. Its colour only repeats what the word says."""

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
