import threading
from concurrent.futures import ThreadPoolExecutor

from league.caching import cached


def test_a_value_is_built_again_only_when_its_stamp_changes():
    values = iter("abc")
    assert [cached("key", stamp, lambda: next(values)) for stamp in (1, 1, 2, 2, 1)] == list("aabbc")


def test_those_who_ask_at_once_share_one_build_and_hold_up_no_other_key():
    began, may_end, builds = threading.Event(), threading.Event(), []

    def build():
        builds.append(began.set())
        return may_end.wait(60)

    with ThreadPoolExecutor(4) as threads:
        asking = [threads.submit(cached, "slow", 1, build) for _ in range(4)]
        assert began.wait(60)
        assert cached("other", 1, lambda: "quick") == "quick"
        may_end.set()
    assert ([each.result() for each in asking], len(builds)) == ([True] * 4, 1)
