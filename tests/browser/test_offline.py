"""The course with no network, and across two real publications."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

from benchmarks.browsing import Host, serving
from tests.support.paths import ROOT
from tests.support.running import expect, run, visit

pytestmark = pytest.mark.site
PAGES = "hypothesis cost progress"
NEWS = "A sentence of the second publication."
IS_WAITING = """async () =>
  !!(await navigator.serviceWorker.getRegistration())?.waiting"""
IS_CACHED = """async ([address, publication]) => {
  const names = await caches.keys();
  const site = names.filter((name) => name.includes(":site:"));
  const kept = await caches.match(new URL(address, location));
  return site.length === 1 && site[0].endsWith(publication) && !!kept;
}"""


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """Two small sites. In the second, the lesson `cost` has a new sentence."""
    folder = tmp_path_factory.mktemp("builds")
    docs = shutil.copytree(ROOT / "docs", folder / "docs")
    config = folder / "mkdocs.yml"
    config.write_text(
        f"INHERIT: {ROOT / 'mkdocs.yml'}\n"
        f"hooks: [{ROOT / 'sitegen/hooks.py'}]\nwatch: []\n"
        f"theme:\n  custom_dir: {ROOT / 'sitegen/material/theme'}\n",
        encoding="utf-8",
    )
    for name in ("first", "second"):
        subprocess.run(
            [sys.executable, "-m", "mkdocs", "build", "-q", "-f", config]
            + ["-d", folder / name],
            env=os.environ | {"PAGES": PAGES},
            check=True,
        )
        with (docs / "en/cost.md").open("a", encoding="utf-8") as lesson:
            lesson.write(f"\n{NEWS}\n")
    return folder


class Published:
    """A site below a sub-path, on a host that can be cut off."""

    def __init__(self, builds, folder, tab, patch):
        self.builds, self.folder = builds, folder
        self.tab, self.patch = tab, patch

    def publish(self, name):
        self.current = name
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.builds / name, self.folder)

    def disconnect(self):
        # Unlike the browser's offline switch, this reaches its worker too.
        self.patch.setattr(
            Host,
            "do_GET",
            lambda host: host.connection.shutdown(socket.SHUT_RDWR),
        )
        session = self.tab.context.new_cdp_session(self.tab)
        session.send("Network.clearBrowserCache")

    def let_the_new_worker_in(self):
        """Stop an idle old worker, which Chromium spares under a debugger.

        That can cut the page off from the new one, until its next visit.
        """
        if self.tab.evaluate(IS_WAITING):
            session = self.tab.context.new_cdp_session(self.tab)
            session.send("ServiceWorker.enable")
            session.send("ServiceWorker.stopAllWorkers")
        else:
            self.tab.reload()

    def wait_until_cached(self, address="./"):
        """Wait until only the open page's publication is kept."""
        name = self.tab.locator("html").get_attribute("data-publication")
        for attempt in range(1, 600):
            if self.tab.evaluate(IS_CACHED, [address, name]):
                return self.tab.wait_for_timeout(1000)  # for its scripts too
            self.tab.wait_for_timeout(100)
            if attempt % 30 == 0 and self.current == "second":
                self.let_the_new_worker_in()
        pytest.fail(f"{address} was never cached")


@pytest.fixture
def host(browser, builds, tmp_path, monkeypatch):
    with (
        serving(tmp_path) as address,
        browser.new_context(base_url=f"{address}some/course/") as context,
    ):
        folder = tmp_path / "some" / "course"
        published = Published(builds, folder, context.new_page(), monkeypatch)
        published.publish("first")
        yield published


def download(tab, link):
    with tab.expect_download() as saving:
        link.click()
    return saving.value.suggested_filename, saving.value.path().read_bytes()


def test_offline_a_visited_page_opens_and_the_rest_says_why_not(host):
    tab = host.tab
    visit(tab, "hypothesis/")
    host.wait_until_cached()
    visit(tab, "en/hypothesis/")
    host.wait_until_cached()
    notebook = tab.locator("a[download][href$=ipynb]").first
    assert download(tab, notebook)[0] == "hypothesis.ipynb"
    host.disconnect()
    for path in ("hypothesis/?a=b", "en/hypothesis/index.html", "hypothesis"):
        visit(tab, path)
    assert tab.url.endswith("/course/hypothesis/")
    notebook.click()
    expect(notebook).to_contain_text("인터넷에 연결해야")
    tab.goto("en/cost/")
    expect(tab.locator("body")).to_contain_text("This page needs a network")


def test_a_new_publication_waits_for_the_next_navigation(host):
    tab, old = host.tab, host.tab.context.new_page()
    tab.goto("en/cost/")
    host.wait_until_cached()
    _, exercise = visit(old)
    old.fill("input[type=search]", "not stored anywhere")
    old.keyboard.press("Escape")
    host.publish("second")
    tab.goto("en/cost/?theta=5000,1000")
    expect(tab.locator("article")).to_contain_text(NEWS)
    host.wait_until_cached()
    expect(old.locator("[type=search]")).to_have_value("not stored anywhere")
    exercise.locator("textarea").focus()
    expect(exercise.locator(".cm-content")).to_be_visible()
    host.disconnect()
    tab.goto("en/cost/")
    expect(tab.locator("article")).to_contain_text(NEWS)


def test_one_button_saves_it_all_and_the_copy_follows_the_site(host):
    tab = host.tab
    tab.goto("en/progress/")
    host.wait_until_cached()
    button = tab.locator("button.save-offline")
    expect(button).to_contain_text(" MB)")
    stated = float(button.inner_text().split("(")[1].split()[0]) * 1e6
    Host.sent.clear()
    button.click()
    expect(tab.locator("[data-offline=ready]")).to_be_visible()
    assert sum(Host.sent.values()) == pytest.approx(stated, rel=0.05)

    host.publish("second")
    Host.sent.clear()
    tab.reload()
    host.wait_until_cached("../cost/")
    assert not any("python" in path.parts for path in Host.sent)
    host.disconnect()
    tab.goto("en/cost/", wait_until="networkidle")
    expect(tab.locator("article")).to_contain_text(NEWS)
    link = tab.locator("a[download][href$=ipynb]").first
    notebook = (host.folder / "en/cost/cost.ipynb").read_bytes()
    assert download(tab, link) == ("cost.ipynb", notebook)
    table = min((host.folder / "data").glob("*.csv"))
    link.evaluate("(a, name) => a.href = `../../data/${name}`", table.name)
    link = tab.locator("a[download][href$=csv]").first
    assert download(tab, link) == (table.name, table.read_bytes())
    example, _ = visit(tab, "hypothesis/")
    assert run(example, "import numpy\nprint(numpy.ones(2))") == "[1. 1.]\n"


def test_a_preview_on_the_same_address_removes_the_worker(host):
    tab = host.tab
    tab.goto("en/cost/")
    host.wait_until_cached()
    # What `mkdocs serve` offers: a page with no publication.
    page = host.folder / "en/cost/index.html"
    page.write_bytes(page.read_bytes().replace(b"data-publication", b"data-x"))
    tab.reload(wait_until="networkidle")
    assert not tab.evaluate("navigator.serviceWorker.getRegistration()")
