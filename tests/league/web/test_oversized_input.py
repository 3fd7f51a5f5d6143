"""Lists that are too long and bodies that are too deep are refused before their content is looked at."""

import json

import pytest
from django.urls import resolve
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers

from buzzboard.middleware.limits import TAKE_FILES
from league.web import api_fields as fields
from standings.api.what_if import PickSerializer
from tests.factories import api_for, client_for
from tests.walking import patterns


def what_if(club, body):
    text = body if isinstance(body, str) else json.dumps(body, separators=(",", ":"))
    return api_for(None).post(club.url("api-what-if"), text, content_type="application/json")


@pytest.mark.parametrize(("length", "limit"), [(121, "120"), (20_000, "120"), (300_000, "25,000")])
def test_a_list_that_is_too_long_is_refused_with_no_item_checked(club, monkeypatch, length, limit):
    monkeypatch.setattr(PickSerializer, "run_validation", lambda *_: pytest.fail("an item was checked"))
    answer = what_if(club, {"picks": [{}] * length})
    assert answer.status_code == 400
    assert limit in answer.json()["detail"]


@pytest.mark.parametrize("depth", [17, 1000, 100_000])
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"picks":', "}")])
def test_a_body_that_is_nested_too_deep_is_a_400(club, depth, opening, closing):
    answer = what_if(club, f"{opening * depth}0{closing * depth}")
    assert (answer.status_code, answer.json()["detail"]) == (400, "The body is nested more than 16 levels deep.")


def test_commas_and_brackets_inside_text_are_not_counted(club):
    assert what_if(club, {"note": '\\",[{' * 30_000}).status_code == 200


def test_an_error_names_twenty_errors_and_says_that_there_are_more(club):
    answer = what_if(club, {"picks": [{}] * 120}).json()
    assert len(answer["fields"]) == 20
    assert answer["detail"].endswith("There are more errors after these.")


@pytest.mark.parametrize("body", [{"kind": "x" * 900_000}, {"columns": {"x" * 900_000: []}}], ids=["value", "key"])
def test_an_error_does_not_send_back_all_that_it_was_sent(club, body):
    answer = api_for(club.committee).post(club.url("api-imports"), body)
    assert answer.status_code == 400
    assert len(answer.content) < 3000


def fields_in(field):
    yield field
    inner = field.fields.values() if isinstance(field, serializers.Serializer) else [getattr(field, "child", None)]
    for each in inner:
        if each is not None and not each.read_only:
            yield from fields_in(each)


def test_every_list_in_every_request_of_the_api_checks_its_length_first(monkeypatch):
    bodies, describe = [], AutoSchema._get_request_for_media_type

    def note(self, serializer, *arguments):
        bodies.append(serializer() if isinstance(serializer, type) else serializer)
        return describe(self, serializer, *arguments)

    monkeypatch.setattr(AutoSchema, "_get_request_for_media_type", note)
    SchemaGenerator().get_schema(public=True)
    many = (serializers.ListField, serializers.DictField, serializers.ListSerializer, serializers.ManyRelatedField)
    many += (serializers.MultipleChoiceField, serializers.JSONField)
    lists = [each for body in bodies if body is not None for each in fields_in(body) if isinstance(each, many)]
    assert len(lists) > 10
    unchecked = [each for each in lists if not isinstance(each, fields.ListField | fields.DictField)]
    assert [f"{type(each.parent).__name__}.{each.field_name}" for each in unchecked] == []


def test_a_form_is_held_to_one_megabyte_unless_it_takes_a_file(club):
    client, large = client_for(club.committee), "a,b\n" * 300_000
    assert client.post("/sign-in/", {"username": large}).status_code == 413
    assert client.post(club.url("import"), {"kind": "results", "text": large}).status_code == 302
    assert {entry.name for entry in patterns()} >= TAKE_FILES
    assert resolve(club.url("import")).view_name in TAKE_FILES


def test_a_form_with_over_a_thousand_values_in_one_field_is_refused(club):
    answer = client_for(club.committee).post(club.url("close-season"), {"cannot_come": ["akron"] * 1001})
    assert (answer.status_code, "more than 1,000 values" in answer.text) == (400, True)
