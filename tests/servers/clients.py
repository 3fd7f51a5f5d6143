"""Clients that misbehave as phones on poor Wi-Fi do, on raw sockets to the test's own server."""

import contextlib
import socket
from http.client import HTTPResponse

LARGE_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"


def connect(site, sent=b""):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(90)
    client.connect(("127.0.0.1", site.port))
    client.sendall(sent)
    return client


def head(method, path, headers):
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode()


def stalled_upload(site, path="/sign-in/", length=1000, sent=0):
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": length}
    return connect(site, head("POST", path, headers) + b"a" * sent)


def never_reads(site):
    """It asks for more than the kernel's buffers hold."""
    return connect(site, head("GET", LARGE_FILE, {}) * 8)


def answer_to(client):
    response = HTTPResponse(client)
    response.begin()
    return response.status, response.read().decode()


def is_dropped(client):
    """Without reading, which would count as progress."""
    established = 1
    return client.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1)[0] != established


@contextlib.contextmanager
def crowd(site, size=200):
    """So many stalled uploads, and as many clients that never read."""
    with contextlib.ExitStack() as clients:
        uploads = [
            clients.enter_context(stalled_upload(site, length=10**6, sent=number * 500)) for number in range(size)
        ]
        yield uploads, [clients.enter_context(never_reads(site)) for _ in range(size)]
