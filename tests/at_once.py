"""Several people acting at the same moment. The test needs `django_db(transaction=True)`."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from league.rules.refusals import Refusal


def at_once(*actions):
    """What each action returned, or the refusal that it met."""
    line = Barrier(len(actions))

    def act(action):
        line.wait()
        try:
            return action()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(act, actions))
