"""What the tests share: Spark, the built site, a browser; no skips in CI."""

import functools
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from snippets.common.java import has_java

# The fixtures import what they need, so that the snippets' tests run without
# the site's libraries.
ROOT = Path(__file__).parents[1]
SUB_PATH = "course"  # as on GitHub Pages, the site is not at the root
NO_LIBRARY = re.compile(
    r"^E +ModuleNotFoundError: (No module named '(?!snippets|sitegen).*)", re.M
)
MARKERS = {"browser": "browser", "java": "spark", "site": "site"}
os.environ["SPARK_SUBMIT_OPTS"] = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the slow kinds, and keep each file, and Spark, in one process."""
    for item in items:
        shares = "spark" in item.fixturenames or re.search(
            r"\[with_spark|engine.*\[spark", item.name
        )
        needs = {*item.fixturenames, *(["java"] if shares else [])}
        for fixture, marker in MARKERS.items():
            if fixture in needs:
                item.add_marker(marker)
        group = "spark" if shares else item.module.__name__
        item.add_marker(pytest.mark.xdist_group(group))


def settled(report):
    """Skip what lacks a library, with the reason. CI may skip nothing."""
    text = report.longreprtext if report.failed else ""
    lacks = NO_LIBRARY.search(text)
    if lacks:
        report.outcome, report.longrepr = (
            "skipped",
            (report.fspath, 0, lacks[1]),
        )
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI may not skip a test: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return settled((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return settled((yield))


@pytest.fixture(scope="session")
def java():
    if not has_java():
        pytest.skip("Spark needs Java: install JDK 17 or 21")


@pytest.fixture(scope="session")
def spark(java):
    from snippets.with_spark import start_spark

    session = start_spark()
    yield session
    session.stop()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site, built once for all of pytest's processes."""
    from filelock import FileLock

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder, built = shared / "served" / SUB_PATH, shared / "built"
    with FileLock(shared / "site.lock"):
        if not built.exists():
            whole = has_java() and "PAGES" not in os.environ
            strict = ["--strict"] if whole else []
            done = subprocess.run(
                [sys.executable, "-m", "mkdocs", "build", "-d", folder]
                + strict,
                cwd=ROOT,
                capture_output=True,
            )
            assert done.returncode == 0, done.stderr.decode(errors="replace")
            built.touch()
    return folder


@pytest.fixture(scope="session")
def base(site):
    """The address of the site on loopback, ending in a slash."""
    from benchmarks.browsing import serving

    with serving(site.parent) as address:
        yield f"{address}{SUB_PATH}/"


@pytest.fixture(scope="session")
def browser():
    from sitegen.chromium import NO_CHROMIUM, chromium, find_chromium

    if not find_chromium():
        pytest.skip(NO_CHROMIUM)
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser, base):
    """A tab. An error in its console, or a request elsewhere, fails the test.

    A test that provokes errors empties `page.problems` afterwards.
    """
    context = browser.new_context(base_url=base, service_workers="block")
    tab = context.new_page()
    problems = tab.problems = []

    def logged(message):
        if message.type == "error":
            problems.append(f"{message.text} {message.location['url']}")

    def requested(request):
        if not request.url.startswith((base, "data:", "blob:")):
            problems.append(f"request for {request.url}")

    tab.on("console", logged)
    tab.on("pageerror", lambda error: problems.append(str(error)))
    context.on("request", requested)
    yield tab
    context.close()
    assert problems == []


@pytest.fixture(scope="session")
def variables():
    """A function that runs an example and returns its variables."""
    from sitegen.programs.examples import Example, find, run_examples

    @functools.cache
    def run(name):
        example = Example(find(name), "en")
        run_examples([example])
        if example.run.skipped:
            pytest.skip(f"{name} needs {example.run.skipped}")
        example.check()
        return restored(example.run.variables)

    return run


def restored(value):
    """Turn the runner's dicts with keys "0", "1", ... back into lists."""
    if not isinstance(value, dict):
        return value
    items = {key: restored(item) for key, item in value.items()}
    indices = [str(i) for i in range(len(items))]
    return list(items.values()) if list(items) == indices else items
