"""The modules in static/js/ that the other scripts are built on."""

import pytest

from tests.factories import make_club

OFFLINE, SIGNED_OUT, REFUSED = "offline", "signed-out", "refused"
HOTSPOT = {"body": "<h1>Welcome</h1><p>Accept the terms.</p>", "content_type": "text/html"}
# Stands in for `fetch`, because the browser would log a real error status, and that fails a test.
ANSWER_WITH = """window.fetch = async () => {
  if (!answer) throw new TypeError("Failed to fetch");
  return new Response(answer.json ? JSON.stringify(answer.json) : answer.body, { status: answer.status });
};"""


@pytest.fixture
def page(device):
    page = device()
    page.goto("/rules/")
    return page


def run(page, module, script, **values):
    """Runs `script` with the module's exports, and `values`, as variables."""
    source = f"const module = await import('/static/js/{module}.js'); with (module) with (values) {{ {script} }}"
    return page.evaluate(f"async (values) => {{ {source} }}", values)


def test_only_a_clear_no_from_this_site_is_a_refusal(page):
    own_404 = page.request.get("/no-such-page/").text()
    cases = [
        ({"status": 200, "json": {"lines": []}}, ""),
        (None, OFFLINE),
        ({"status": 200, **HOTSPOT}, OFFLINE),
        ({"status": 200, "json": {"captive": True}}, OFFLINE),
        ({"status": 400, **HOTSPOT}, OFFLINE),
        ({"status": 404, **HOTSPOT}, OFFLINE),
        *(({"status": status, "json": {"detail": "Later."}}, OFFLINE) for status in (408, 429, 500, 503)),
        *(({"status": status, "json": {"detail": "Who?"}}, SIGNED_OUT) for status in (401, 403)),
        *(({"status": status, "json": {"detail": "No."}}, REFUSED) for status in (400, 404, 409)),
        ({"status": 404, "body": own_404}, REFUSED),
    ]
    script = f"{ANSWER_WITH} return (await requestJson('/', {{ mustHave: 'lines' }})).trouble;"
    assert [(answer, run(page, "request", script, answer=answer)) for answer, _ in cases] == cases


def test_a_request_for_a_page_has_the_same_troubles(page):
    cases = [
        ({"status": 200, "body": '<p id="desk">'}, ["", ""]),
        (None, [OFFLINE, "There is no connection."]),
        ({"status": 200, **HOTSPOT}, [OFFLINE, "The site is not answering."]),
        ({"status": 502, "body": ""}, [OFFLINE, "The site is not answering."]),
        ({"status": 403, "body": ""}, [SIGNED_OUT, "This device is signed out. Sign in again in another tab."]),
        ({"status": 409, "body": '<main id="main"><h1>No</h1><p>It is over.</p></main>'}, [REFUSED, "It is over."]),
    ]
    script = f"""{ANSWER_WITH}
      const reply = await requestPage("/", {{ mustHave: "#desk" }});
      return [reply.trouble, reply.reason];
    """
    assert [(answer, run(page, "request", script, answer=answer)) for answer, _ in cases] == cases


def test_a_request_that_hangs_ends_as_offline(page):
    page.route("**/hangs/", lambda route: None)
    assert run(page, "request", "return (await requestJson('/hangs/', { timeoutMs: 50 })).trouble;") == OFFLINE


def test_a_form_is_still_sent_after_the_csrf_cookie_is_lost(device):
    page = device()
    page.goto("/dice/", wait_until="networkidle")
    page.context.clear_cookies(name="csrftoken")
    page.get_by_role("button", name="The computer").click()
    page.wait_for_url("**/dice/games/*/")


@pytest.mark.parametrize(
    ("retries", "expected"),
    [
        (True, {"sent": ["ab", "ab", "ab", "cd", "e"], "refused": ["cd"], "left": []}),
        (False, {"sent": ["ab", "cd", "e", "", ""], "refused": ["ab", "cd", ""], "left": []}),
    ],
)
def test_an_outbox_sends_in_order_one_request_at_a_time(page, retries, expected):
    script = """
      const left = [..."abcde"], sent = [], refused = [], troubles = ["offline", "signed-out", "", "refused", ""];
      const outbox = new Outbox({
        retries,
        batchSize: 2,
        waiting: () => left,
        send: async (batch) => (sent.push(batch.join("")), { trouble: troubles.shift() }),
        onAnswer: (batch) => left.splice(0, batch.length),
        onRefusal: (batch) => refused.push(left.splice(0, batch.length).join("")),
      });
      for (let tries = 0; tries < 3; tries++) await Promise.all([outbox.flush(), outbox.flush()]);
      return { sent, refused, left };
    """
    assert run(page, "outbox", script, retries=retries) == expected


def test_a_poller_rests_in_a_background_tab_wakes_with_the_page_and_stops_when_done(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    start = """
      Object.defineProperty(document, "hidden", { value: false, writable: true });
      window.runs = 0;
      await new Poller({ task: () => runs++, pauseMs: () => (runs < 4 ? 1000 : null) }).run();
    """
    run(page, "poll", start)
    seen = []
    for step in ("", "document.hidden = true", "document.hidden = false; dispatchEvent(new Event('online'))", ""):
        page.evaluate(step or "0")
        page.clock.run_for(1000)
        seen.append(page.evaluate("runs"))
    assert seen == [2, 2, 4, 4]


def test_a_swap_keeps_the_focus_and_the_scroll_position(page):
    script = """
      const part = (above) => Object.assign(document.createElement("div"), {
        innerHTML: `${"<p>News</p>".repeat(above)}<p id="anchor"><a href="/team/">Akron</a></p>`,
      });
      const [old, fresh] = [part(0), part(5)], top = () => Math.round(anchor.getBoundingClientRect().top);
      document.documentElement.style.overflowAnchor = "none";
      document.querySelector("main").prepend(old);
      old.querySelector("a").focus();
      const before = top();
      swap(old, fresh, { anchor: "#anchor" });
      return [top() - before, document.activeElement === fresh.querySelector("a")];
    """
    assert run(page, "swap", script) == [0, True]


def test_a_full_storage_keeps_values_until_the_page_closes(page):
    script = """
      const store = new Store("test:");
      store.set("saved", [1]);
      localStorage["test:broken"] = "{";
      const before = store.survivesReload;
      Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
      store.set("unsaved", 2);
      return [before, store.survivesReload, ...["saved", "unsaved", "broken"].map((name) => store.get(name, "none"))];
    """
    assert run(page, "storage", script) == [True, False, [1], 2, "none"]


def test_the_standings_page_loads_one_small_script(device):
    page, scripts = device(), []
    page.on("response", lambda response: response.url.endswith(".js") and scripts.append(response))
    page.goto(make_club().url("standings"), wait_until="networkidle")
    assert [(script.url.rpartition("/")[2], len(script.body()) < 1500) for script in scripts] == [("forms.js", True)]
