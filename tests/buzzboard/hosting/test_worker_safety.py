"""The worker checks its broker's certificate, and logs no secret from any of its processes."""

import subprocess

import pytest

from tests.requirements import program
from tests.servers.processes import Process, free_port, is_listening

pytestmark = pytest.mark.processes

SPAWNING_SETTINGS = """
import logging
from celery import signals
from buzzboard.settings.site import *

CELERY_WORKER_POOL_START_METHOD = "spawn"

@signals.worker_process_init.connect
def log_a_link(**_):
    logging.getLogger("league").warning("A child says /link/very-secret/")
"""


@pytest.fixture
def secure_broker(tmp_path):
    """Its port, and the file of its self-signed certificate, which is for 127.0.0.1."""
    names = ["-subj", "/CN=made-up", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "key", "-out", "certificate"]
    make = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names]
    subprocess.run(make, cwd=tmp_path, check=True, capture_output=True)
    port, files = free_port(), ["--tls-cert-file", "certificate", "--tls-key-file", "key", "--tls-auth-clients", "no"]
    command = [program("redis-server"), "--port", 0, "--tls-port", port, "--bind", "127.0.0.1", "--save", "", *files]
    redis = Process(command, tmp_path / "redis.log", cwd=tmp_path)
    redis.wait_until(lambda: is_listening(port), "Redis listens")
    yield port, tmp_path / "certificate"
    redis.kill()


def test_a_broker_is_used_only_with_a_trusted_certificate_for_its_name(empty, secure_broker):
    port, certificate = secure_broker

    def check(url, **variables):
        return empty.attempt("worker", "--check", CELERY_BROKER_URL=url, **variables).stderr.strip()

    refused, reached = "The broker does not answer", "The worker does not answer."
    untrusted = check(f"rediss://127.0.0.1:{port}/0")
    assert (untrusted.startswith(refused), "certificate verify failed" in untrusted) == (True, True)
    assert check(f"rediss://localhost:{port}/0", SSL_CERT_FILE=str(certificate)).startswith(refused)
    assert check(f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={certificate}") == reached


def test_a_child_that_is_spawned_hides_links_in_its_log(empty, broker):
    (empty.folder / "spawning.py").write_text(SPAWNING_SETTINGS)
    path = f"{empty.variables['PYTHONPATH']}:{empty.folder}"
    worker = empty.start_worker(CELERY_BROKER_URL=broker.url, DJANGO_SETTINGS_MODULE="spawning", PYTHONPATH=path)
    worker.wait_until(lambda: "A child says" in worker.output, "a child has logged")
    assert "A child says /link/[hidden]/" in worker.output
    assert "very-secret" not in worker.output
