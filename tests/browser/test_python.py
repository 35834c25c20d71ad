"""Python in the page: it arrives, or says why not, and it is the desktop's."""

import json
import re
import zipfile

from bs4 import BeautifulSoup

from sitegen.assets import pyodide
from snippets.exercises import NAMES, load
from snippets.exercises.grader.check import check
from snippets.exercises.grader.diagnose import flawed
from tests.support.grading import solution
from tests.support.running import (
    ENGLISH,
    KOREAN,
    expect,
    in_worker,
    requests_of,
    run,
    visit,
)


def test_a_failed_download_says_so_and_can_be_retried(page):
    example, _ = visit(page, KOREAN)
    published = example.locator(".output").text_content()
    for file in ("worker.js", "runtime.json", "*.wasm.xz"):
        page.context.route(f"**/{file}", lambda route: route.abort())
        assert run(example) == published
        expect(example.get_by_role("status")).to_contain_text("내려받지 못")
        page.context.unroute(f"**/{file}")
    numpy = "import numpy\nprint(numpy.ones(2))"
    page.context.route("**/*.whl.xz", lambda r: r.fulfill(body="Sign in"))
    run(example, numpy)
    expect(example).to_have_attribute("data-state", "offline")
    page.context.unroute("**/*.whl.xz")
    assert run(example) == "[1. 1.]\n"
    page.problems.clear()


def test_the_site_has_numpy_with_its_licence_and_without_its_tests(site):
    (wheel,) = pyodide.runtime().glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert any(name.endswith("LICENSE.txt") for name in names)
    assert not any("/tests/" in name for name in names)


def test_no_run_sees_what_another_did(page, base):
    look = """
import decimal, math, os, sys, numpy as np
print("mine" in globals(), math.pi, abs(-1), sys.getrecursionlimit())
print(np.array([1 / 3]), decimal.Decimal(1) / 3, os.listdir())
print(np.linalg.inv(2 * np.eye(1)), np.random.default_rng(1).random())
"""
    meddle = """
import builtins, decimal, math, sys, numpy as np
mine = bytearray(200_000_000)
np.random.seed(0), np.set_printoptions(precision=1), open("note", "w")
decimal.getcontext().prec = math.pi = 3
sys.setrecursionlimit(99)
builtins.abs = np.linalg.inv = sys.stdout = None
"""
    dice = "import random, numpy; print(random.random(), numpy.random.rand())"
    sources = ["import math; math.pi = 3", look, meddle, look, dice, dice]
    results = in_worker(page, base, [{"source": s} for s in sources])
    assert {result["state"] for result in results} == {"done"}
    _, before, _, after, first, second = (r["output"] for r in results)
    assert before == after and before.startswith("False 3.141592653589793 1 ")
    assert not set(first.split()) & set(second.split())


def test_the_page_judges_every_answer_as_the_terminal_does(page, base):
    answers = [(name, solution(name)) for name in NAMES]
    for name in NAMES:
        answers += [(name, s) for _, s in list(flawed(load(name)))[:2]]
    jobs = [{"exercise": name, "source": source} for name, source in answers]
    for (name, source), result in zip(answers, in_worker(page, base, jobs)):
        verdict = check(load(name), source, str)
        assert result["verdict"]["passed"] == verdict.passed, source
        assert result["verdict"]["messages"] == verdict.messages, source


def test_every_runnable_example_prints_what_its_page_shows(page, base, site):
    examples = {}
    for path in sorted(site.rglob("index.html")):
        html = path.read_text(encoding="utf-8")
        if "data-run=" not in html or path.parent.name == "book":
            continue
        soup = BeautifulSoup(html, "html.parser")
        for example in soup.select(".example[data-run]"):
            examples[example["data-copy"]] = example
    jobs = [
        {
            "source": source,
            "files": [
                base + "data/" + link["href"].rpartition("/")[2]
                for link in example.select("a[download]")
            ],
        }
        for source, example in examples.items()
    ]
    assert len(jobs) > 2
    shown, printed = [], []
    for example, result in zip(examples.values(), in_worker(page, base, jobs)):
        name, output = example["data-example"], result["output"]
        published = example.select_one(".output").text
        if "fails" in example["class"]:
            # The wording of an error differs between versions of Python.
            kind = re.findall(r"^\w[\w.]*(?=:)", result["error"], re.M)[0]
            output += kind
            published = published[: len(output)]
        else:
            output += result.get("error", result["state"])
        shown.append((name, published))
        printed.append((name, output))
    assert [pair for pair in printed if pair not in shown] == []


def test_a_stalled_download_is_named(page):
    page.clock.install()
    example, _ = visit(page)
    page.context.route("**/js/worker.js", lambda route: None)
    example.locator("button.run").click()
    expect(example).to_have_attribute("data-state", "loading")
    page.clock.fast_forward(21_000)
    expect(example.get_by_role("status")).to_contain_text("stalled")
    page.context.unroute_all(behavior="ignoreErrors")


def test_a_script_that_does_not_arrive_is_named(page):
    page.route("**/page-*.js", lambda route: route.abort())
    page.goto(ENGLISH)
    expect(page.locator(".run-bar").first).to_contain_text("did not arrive")
    page.problems.clear()


def test_without_webassembly_run_says_so_and_downloads_nothing(page):
    asked = requests_of(page)
    page.add_init_script("delete globalThis.WebAssembly")
    example, _ = visit(page)
    example.locator("button.run").click()
    expect(example.get_by_role("status")).to_contain_text("WebAssembly is off")
    assert not asked("assets/python/")


def test_a_module_that_does_not_compile_is_not_blamed_on_the_network(page):
    def without_python(route):
        files = {file["name"]: file for file in route.fetch().json()}
        files["pyodide.asm.wasm"] = files["pyodide.mjs"] | {
            "name": "pyodide.asm.wasm"
        }
        route.fulfill(json=list(files.values()))

    page.context.route("**/runtime.json", without_python)
    example, _ = visit(page)
    example.locator("button.run").click()
    expect(example.get_by_role("status")).to_contain_text("cannot start")
    page.problems.clear()


def test_python_is_priced_then_kept_and_started_while_one_reads(page, site):
    files = json.loads((site / "assets/runtime.json").read_bytes())
    core = [f for f in files if "numpy" not in f["name"]]
    size = sum((site / "assets" / f["address"]).stat().st_size for f in core)
    example, _ = visit(page)
    expect(example.locator(".size")).to_contain_text(f"{size / 1e6:.1f} MB")
    page.wait_for_timeout(1000)
    assert not page.workers
    published = run(example)
    asked = requests_of(page)
    with page.expect_worker():
        example, _ = visit(page)
    assert run(example) == published
    assert not asked("assets/python/")
    assert example.locator(".size").text_content() == ""
