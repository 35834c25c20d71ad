"""The course with no network, and across a new publication."""

import json
import shutil

import pytest

from benchmarks.browsing import Host, serving
from tests.support.running import expect, run, visit

FETCH = "async (address) => (await fetch(address)).text()"
CONTROLLED = """async () => {
  const worker = (await navigator.serviceWorker.ready).active;
  while (worker.state !== "activated") await new Promise((r) => setTimeout(r));
}"""


class Published:
    """A copy of the site below a sub-path, on a host that can be cut off."""

    def __init__(self, folder, tab, patch):
        self.folder, self.tab, self.patch = folder, tab, patch
        self.name = (folder / "publication.txt").read_text("utf-8")

    def disconnect(self):
        # Unlike the browser's offline switch, this reaches its worker too.
        self.patch.setattr(
            Host, "do_GET", lambda host: host.connection.close()
        )
        session = self.tab.context.new_cdp_session(self.tab)
        session.send("Network.clearBrowserCache")

    def publish_anew(self, name):
        marked = [self.folder / "sw.js", self.folder / "publication.txt"]
        for path in [*marked, *self.folder.rglob("index.html")]:
            text = path.read_text("utf-8").replace(self.name, name)
            path.write_text(text, "utf-8")
        for path in self.folder.glob("**/tasks.json"):
            tasks = json.loads(path.read_bytes()) | {"edition": name}
            path.write_text(json.dumps(tasks), "utf-8")

    def shown(self):
        return self.tab.locator("html").get_attribute("data-publication")


@pytest.fixture
def host(browser, site, tmp_path, monkeypatch):
    folder = shutil.copytree(site, tmp_path / "some" / "course")
    with (
        serving(tmp_path) as address,
        browser.new_context(base_url=f"{address}some/course/") as context,
    ):
        yield Published(folder, context.new_page(), monkeypatch)


def test_a_visited_page_opens_again_with_no_network(host):
    tab = host.tab
    visit(tab, "hypothesis/")
    tab.evaluate(CONTROLLED)
    visit(tab, "en/hypothesis/")
    tab.wait_for_load_state("networkidle")
    host.disconnect()
    for path in ("hypothesis/?from=somewhere", "en/hypothesis/index.html"):
        _, exercise = visit(tab, path)
        expect(exercise.locator("button.check")).to_be_enabled()


def test_a_new_publication_arrives_at_once_and_never_mixes(host):
    tab, old = host.tab, host.tab.context.new_page()
    tab.goto("en/hypothesis/")
    tab.evaluate(CONTROLLED)
    old.goto("en/cost/")
    assert "edition" not in old.evaluate(FETCH, "../tasks.json")
    host.publish_anew("second")
    assert "edition" not in old.evaluate(FETCH, "../tasks.json")
    with pytest.raises(Exception, match="Failed to fetch"):
        old.evaluate(FETCH, "../../tasks.json")  # which it had not kept
    tab.reload()
    assert host.shown() == "second"
    assert "second" in tab.evaluate(FETCH, "../tasks.json")
    expect(old.locator("html")).to_have_attribute("data-publication", "second")
    tab.evaluate(CONTROLLED)
    host.disconnect()
    tab.reload()
    assert host.shown() == "second"
    assert not any(host.name in n for n in tab.evaluate("caches.keys()"))


def test_a_link_to_a_kept_page_opens_at_once_and_then_catches_up(host):
    tab = host.tab
    tab.goto("en/cost/")
    tab.evaluate(CONTROLLED)
    tab.goto("en/hypothesis/")
    tab.wait_for_load_state("networkidle")
    host.publish_anew("second")
    tab.add_init_script(
        "onload = () => sessionStorage.first ??= "
        "document.documentElement.dataset.publication"
    )
    tab.locator("a.md-footer__link--next").click()
    page = tab.locator("html")
    expect(page).to_have_attribute(
        "data-publication", "second", timeout=20_000
    )
    assert tab.url.endswith("/en/cost/")
    assert tab.evaluate("sessionStorage.first") == host.name


def test_one_button_saves_it_all_and_the_copy_follows_the_site(host):
    tab = host.tab
    tab.goto("en/progress/")
    tab.evaluate(CONTROLLED)
    button = tab.locator("button.save-offline")
    expect(button).to_contain_text(" MB)")
    stated = float(button.inner_text().split("(")[1].split()[0]) * 1e6
    Host.sent.clear()
    button.click()
    tab.locator("[data-offline=ready]").wait_for(timeout=90_000)
    assert sum(Host.sent.values()) == pytest.approx(stated, rel=0.05)

    host.publish_anew("second")
    Host.sent.clear()
    tab.reload()
    for _ in range(600):
        if not any(host.name in n for n in tab.evaluate("caches.keys()")):
            break
        tab.wait_for_timeout(100)
    assert not any("python" in path.parts for path in Host.sent)
    host.disconnect()
    example, _ = visit(tab, "hypothesis/")
    assert host.shown() == "second"
    assert run(example, "import numpy\nprint(numpy.ones(2))") == "[1. 1.]\n"


def test_a_preview_on_the_same_address_is_never_stale(host):
    tab = host.tab
    tab.goto("en/hypothesis/")
    tab.evaluate(CONTROLLED)
    # What `mkdocs serve` offers: no worker, and pages with no stamp.
    host.publish_anew("")
    (host.folder / "sw.js").unlink()
    (host.folder / "publication.txt").unlink()
    tab.reload()
    assert host.shown() == ""
    tab.wait_for_load_state("networkidle")
    assert not tab.evaluate("navigator.serviceWorker.getRegistration()")
