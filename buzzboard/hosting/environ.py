"""A request from granian, as the WSGI variables that Django takes."""

import io
import sys
from typing import Any

from granian.rsgi import Scope

Environ = dict[str, Any]

#: A variable that is true under `buzzboard serve`. A view may then answer with the header `ASK_AGAIN_AT` and a path:
#: the server keeps the client waiting, with no thread, and after a pause requests that path on its behalf.
CAN_ASK_AGAIN = "buzzboard.can_ask_again"
ASK_AGAIN_AT = "X-Ask-Again-At"

_UNPREFIXED = {"HTTP_CONTENT_TYPE": "CONTENT_TYPE", "HTTP_CONTENT_LENGTH": "CONTENT_LENGTH"}


def environ_of(scope: Scope) -> Environ:
    """Its body is empty until `uploads.Uploads` has received it."""
    host, _, port = scope.server.rpartition(":")
    environ: Environ = {
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.url_scheme": "http",
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": sys.stderr,
        CAN_ASK_AGAIN: True,
    }
    for name, value in scope.headers.items():
        if "_" in name:  # otherwise X_Forwarded_For could pose as the header that the proxy sets
            continue
        key = "HTTP_" + name.upper().replace("-", "_")
        key = _UNPREFIXED.get(key, key)
        if key in environ and key != "CONTENT_LENGTH":
            value = f"{environ[key]}{'; ' if key == 'HTTP_COOKIE' else ','}{value}"
        environ[key] = value
    return environ


def asking_for(path: str, environ: Environ) -> Environ:
    """A GET for another path, from the same client."""
    headers = {name: value for name, value in environ.items() if not name.startswith("CONTENT_")}
    return headers | {"REQUEST_METHOD": "GET", "PATH_INFO": path, "QUERY_STRING": "", "wsgi.input": io.BytesIO()}
