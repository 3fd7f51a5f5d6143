"""A private Redis server, which a test may stop, freeze or kill."""

import signal

import redis

from tests.requirements import program
from tests.servers.processes import Process, free_port, is_listening


class Broker:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis(host="127.0.0.1", port=self.port)

    def start(self):
        command = [program("redis-server"), "--port", self.port, "--bind", "127.0.0.1", "--save", ""]
        self.process = Process(command, self.folder / "redis.log", cwd=self.folder)
        self.process.wait_until(lambda: is_listening(self.port), "Redis listens")

    def kill(self):
        self.process.kill()

    def freeze(self):
        """The port still takes connections, but nothing answers."""
        self.process.signal(signal.SIGSTOP)

    def waiting_jobs(self):
        return self.client.lrange("celery", 0, -1)
