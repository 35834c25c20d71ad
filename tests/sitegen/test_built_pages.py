"""The built HTML: its links, its figures, and what the copy button gives."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from matplotlib.colors import TABLEAU_COLORS

from sitegen.programs.runner import needs_spark, needs_torch, run_all
from snippets.drawing import korean_fonts
from tests.support.built import parsed, resolve
from tests.support.learner import oldest_python, run_apart
from tests.support.paths import ROOT, page_names

# Examples about what today's version does, with that version named nearby.
OF_ONE_VERSION = {"trouble_squared", "trouble_scales", "trouble_charset"}
ERROR = re.compile(r"(\w+(?:Error|Exception))\b")


@pytest.fixture(scope="module")
def pages(site):
    return parsed(site)


def test_every_link_and_anchor_leads_somewhere(pages):
    ids = {p: re.findall(' id="(.*?)"', p.read_text("utf-8")) for p in pages}
    broken = []
    for path, soup in pages.items():
        for element in soup(["a", "use", "script", "img"]):
            address = element.get("href", element.get("src", ""))
            if urlsplit(address).scheme:
                assert element.name == "a", address
                continue
            target = resolve(path, address) if address[:1] != "#" else path
            anchor = urlsplit(address).fragment
            if not target.exists() or (anchor and anchor not in ids[target]):
                broken.append((path, address))
    assert len(pages) == len(list(ROOT.glob("docs/[ek][no]/**/*.md")))
    assert broken == []


def test_nothing_is_left_unrendered(pages):
    for path, soup in pages.items():
        article = soup.article
        hidden = {"code", "pre", "samp", "annotation", "textarea", "script"}
        text = "".join(
            s
            for s in article.strings
            if not hidden & {parent.name for parent in s.parents}
        )
        raw = (
            r"\[\[\w+\.|:::|\*\*|\\[a-z(\[]|\$\$|\$\w\$|ofhtml|\{#|\]\(|\?\?\?"
        )
        assert not re.findall(rf".{{0,30}}(?:{raw}).{{0,30}}", text), path


def test_figures_are_described_and_follow_the_colour_scheme(pages):
    figures = [f for soup in pages.values() for f in soup("figure")]
    assert len(figures) > 50
    for figure in figures:
        assert len(figure.figcaption.text) > 10
        for svg in figure.select(".panels svg"):
            assert len(svg["aria-label"]) > 20
    for path in pages:
        drawn = re.findall(r'(?s)role="img".*?</svg>', path.read_text("utf-8"))
        fixed = re.findall(r"(?:fill|stroke): ?(#\w+)", "".join(drawn))
        # A learner's own plot keeps matplotlib's colours, which suit both.
        assert set(fixed) <= set(TABLEAU_COLORS.values()), path


def test_korean_figures_have_no_english_labels(site, pages):
    labels = {
        text.text
        for path, soup in pages.items()
        if path.relative_to(site).parts[0] != "en"
        for text in soup.select(".panels text")
    }
    english = {s for s in labels if re.fullmatch("[A-Za-z][a-z ]{3,}", s)}
    assert "면적 (평)" in labels and english <= {"Spark"}


def test_the_theme_speaks_korean_too(site):
    html = (site / "cost" / "index.html").read_text(encoding="utf-8")
    assert "Permanent link" not in html and "Made with" not in html
    assert 'title="이 절의 링크"' in html and "만들었습니다" in html


def copies(pages):
    """Return each program that can be copied, with its page and element."""
    return {
        element["data-copy"]: (path, element)
        for path, soup in pages.items()
        for element in soup(class_="example", attrs={"data-copy": True})
    }


def test_what_is_copied_is_what_was_run(pages, java):
    found = copies(pages)
    runs = run_all(dict.fromkeys(found, ""))  # the build has cached most
    for program, (_, element) in found.items():
        output = element.find(class_="output").text
        assert runs[program].output + runs[program].error == output, program
        output.encode("cp949")  # as a Korean Windows console must


@pytest.mark.parametrize("spark", [False, True])
def test_a_korean_copy_prints_the_same_on_the_oldest_libraries(
    site, pages, tmp_path, request, spark
):
    if spark:
        request.getfixturevalue("java")
    elif not korean_fonts():
        pytest.skip("Drawing Hangul needs a Korean font")
    chosen = {
        program: (path, element)
        for program, (path, element) in copies(pages).items()
        if needs_spark(program) == spark
        and not needs_torch(program)  # only its pinned version is tested
        and path.relative_to(site).parts[0] != "en"
    }
    jobs = [
        ([program], [resolve(path, a["href"]) for a in e("a", download=True)])
        for program, (path, e) in chosen.items()
    ]
    results = run_apart(jobs, tmp_path, spark, oldest_python())
    differences = {}
    for (_, element), [(printed, _)] in zip(chosen.values(), results):
        shown = element.find(class_="output").text
        name = element.get("data-example") or element.parent.get(
            "data-example"
        )
        if "fails" in element["class"] and name not in OF_ONE_VERSION:
            # It must give the same error, in any words.
            printed, shown = (ERROR.findall(t)[:1] for t in (printed, shown))
        if name in OF_ONE_VERSION:  # it prints something else, but must run
            assert printed and not ERROR.search(printed), name
        elif printed != shown:
            differences[name or element.parent["id"]] = printed, shown
    assert results and differences == {}


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_copy_button_gives_a_whole_program(page, tmp_path, language):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{language}gradient-descent/")
    example = page.locator("[data-run=python]:has(.whole):visible").first
    example.locator("[data-md-type=copy]").first.click()
    program = tmp_path / "copied.py"
    program.write_text(
        page.evaluate("navigator.clipboard.readText()"), "utf-8"
    )
    command = [sys.executable, "-I", "-X", "utf8", program]
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert printed == example.locator(".output").first.text_content()
    assert printed


@pytest.mark.parametrize("folder", ["", "en"])
def test_the_home_page_leads_to_every_lesson_and_the_licences(site, folder):
    html = (site / folder / "index.html").read_bytes()
    page = BeautifulSoup(html, "html.parser")
    linked = {link["href"] for link in page.select("article a, footer a")}
    names = [name for name in page_names("en") if "/" not in name]
    assert {name.replace(".md", "/") for name in names} - linked == {"index/"}
    assert page.select_one('.route a.optional[href="spark/"]')
    assert len(page.select(".routes .time")) == 3
