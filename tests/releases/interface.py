"""Lists what a program can rely on: routes, API fields, commands, flags and settings, one to a line.

Run as a script, it describes whichever Buzzboard is on PYTHONPATH, so it imports nothing else from the tests.
"""

import os
import re
from pathlib import Path

import django
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

import buzzboard
from buzzboard.cli import LAUNCHERS
from buzzboard.settings.release import PACKAGES


def interface():
    return sorted({*routes(get_resolver(), "/"), *api(), *commands(), *variables()})


def routes(resolver, prefix):
    for entry in resolver.url_patterns:
        if not isinstance(entry, URLResolver):
            yield f"route {prefix}{re.sub(r'<[^>]+>', '*', str(entry.pattern))}"
        elif entry.namespace != "admin":
            yield from routes(entry, prefix + str(entry.pattern))


def api():
    from drf_spectacular.generators import SchemaGenerator  # noqa: PLC0415 (it reads the settings)

    schema = SchemaGenerator().get_schema(public=True)
    for path, operations in schema["paths"].items():
        short = path.removeprefix("/api/v1/").replace("leagues/{league}/seasons/{season}/", "SEASON/")
        for method, operation in operations.items():
            parts = operation_parts(operation, schema["components"]["schemas"])
            yield from (f"api {method.upper()} {re.sub(r'{[^}]+}', '*', short)} {part}" for part in parts)


def operation_parts(operation, components):
    for parameter in operation.get("parameters", ()):
        if parameter["in"] != "path":
            yield f"{parameter['in']} {parameter['name']}"
    for kind, body in operation.get("requestBody", {}).get("content", {}).items():
        yield f"takes {kind}"
        yield from (f"takes {field}" for field in fields(body["schema"], components))
    for status, response in operation["responses"].items():
        if status.startswith("2"):
            yield f"gives {status}"
            for body in response.get("content", {}).values():
                yield from (f"gives {field}" for field in fields(body["schema"], components))


def fields(shape, components, path=""):
    """Each field with its type, and each value of a choice."""
    if "$ref" in shape:
        shape = components[shape["$ref"].rpartition("/")[2]]
    if path and "type" in shape:
        yield f"{path}: {shape['type']}"
    yield from (f"{path} = {value}" for value in shape.get("enum", ()))
    for inner in (*shape.get("allOf", ()), *shape.get("oneOf", ())):
        yield from fields(inner, components, path)
    for inner in (shape.get("items"), shape.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from fields(inner, components, f"{path}[]")
    for name, inner in shape.get("properties", {}).items():
        yield from fields(inner, components, f"{path}.{name}")


def commands():
    ours = {name: app for name, app in get_commands().items() if app.partition(".")[0] in PACKAGES}
    for name, app in ours.items():
        yield f"command {name}"
        for action in load_command_class(app, name).create_parser("buzzboard", name)._actions:
            for flag in action.option_strings:
                yield f"command {name} {flag}"
                yield from (f"command {name} {flag} {choice}" for choice in action.choices or ())
    for name, launcher in LAUNCHERS.items():
        source = Path(launcher.__file__).read_text(encoding="utf-8")
        yield f"command {name}"
        yield from (f"command {name} {flag}" for flag in re.findall(r'add_argument\(\s*"(--[\w-]+)"', source))


def variables():
    for path in Path(buzzboard.__file__).parent.rglob("*.py"):
        names = re.findall(r'"(BUZZBOARD_[A-Z_]+|[A-Z_]+_URL)"', path.read_text(encoding="utf-8"))
        yield from (f"setting {name}" for name in names)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "buzzboard.settings.site"
    django.setup()
    print("\n".join(interface()))
