import logging

import pytest

from buzzboard.logs import RedactingFormatter


def logged(message, error=None):
    details = (type(error), error, None) if error else None
    return RedactingFormatter().format(logging.LogRecord("django.request", logging.ERROR, "", 0, message, (), details))


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Gone: /link/Zk3-x_9Qw/", "Gone: /link/[hidden]/"),
        ("GET /sign-in/?next=%2Flink%2FZk3-x_9Qw%2F", "GET /sign-in/?next=%2Flink%2F[hidden]"),
        ("Cannot reach redis://:p@ss@redis:6379/0", "Cannot reach redis://:[hidden]@redis:6379/0"),
        ("Authorization: Bearer abcdefghijklmnopqrstuvwxyz", "Authorization: Bearer [hidden]"),
        ("host=db password=hunter2 port=5432", "host=db password=[hidden] port=5432"),
        ("POST http://127.0.0.1:8000/leagues/ohio/ 302", "POST http://127.0.0.1:8000/leagues/ohio/ 302"),
    ],
)
def test_a_log_line_keeps_its_sense_and_loses_its_secret(line, kept):
    assert logged(line) == kept


def test_a_link_quoted_by_a_traceback_is_hidden_too():
    assert logged("Failed", ValueError("no page /link/Zk3/")).endswith("ValueError: no page /link/[hidden]/")
