"""The rules as data."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from buzzboard.rulebook.articles import Ruling
from buzzboard.rulebook.chapters import chapters
from buzzboard.rulebook.numbers import season_numbers
from buzzboard.rulebook.search import LONGEST_QUERY, search
from league.models.people import Role
from league.web.api import SeasonAPI


class RulesQuerySerializer(serializers.Serializer[Any]):
    q = serializers.CharField(max_length=LONGEST_QUERY, required=False, allow_blank=True, help_text="Words to look up.")


class RulePointSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    ruling = serializers.BooleanField(help_text="The handbook does not cover this, or is unclear.")


class RuleArticleSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    chapter = serializers.CharField()
    title = serializers.CharField()
    points = RulePointSerializer(many=True)


class RulesSerializer(serializers.Serializer[Any]):
    articles = RuleArticleSerializer(many=True)


class RulesAPI(SeasonAPI):
    serializer_class = RulesSerializer

    @extend_schema(tags=["tableside"], parameters=[RulesQuerySerializer])
    def get(self, request: Request) -> Response:
        """The rules with this season's numbers: all of them, or those that `q` finds, the best first."""
        asked = RulesQuerySerializer(data=request.query_params)
        asked.is_valid(raise_exception=True)
        book = chapters(season_numbers(self.here.season, with_dues=self.here.may(Role.COACH)))
        chapter_of = {article: chapter.title for chapter in book for article in chapter.articles}
        query = asked.validated_data.get("q")
        articles = [
            {
                "key": article.key,
                "chapter": chapter_of[article],
                "title": article.title,
                "points": [{"text": point, "ruling": isinstance(point, Ruling)} for point in article.points],
            }
            for article in (search(chapter_of, query) if query else chapter_of)
        ]
        return self.answer({"articles": articles})
