"""Every page prints well on A4, even from dark mode."""

import re

import pytest

from tests.support.paths import page_names

PAPER = {"width": 657, "height": 1001}  # A4 within its margins, in pixels
FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const seen = (element) => element.checkVisibility();
  const right = all("article")[0].getBoundingClientRect().right;
  const clipped = (element) => seen(element) && (
    element.scrollWidth > element.clientWidth + 1 ||
    element.getBoundingClientRect().right > right + 1
  );
  const light = (element) =>
    getComputedStyle(element).color.match(/\\d+/g).slice(0, 3)
      .every((channel) => channel > 120);
  return Object.entries({
    shown: all(`button, textarea, nav, header, footer, .stage, .whole,
      .notebook, .on-site:not(h2)`).filter(seen),
    hidden: all(`.answer > *, details.note > *, .solution > *, .panels svg,
      .tabbed-block, .tabbed-labels > label`)
      .filter((e) => !seen(e) && !e.closest(".on-site")),
    clipped: all(`pre, pre > code, .formula, .katex-display, table, .editor,
      .md-typeset__scrollwrap`).filter(clipped),
    pale: all("article :is(h1, p, td, code, code span, summary, .katex)")
      .filter((element) => seen(element) && light(element)),
  }).flatMap(([fault, elements]) =>
    elements.map((element) => `${fault}: ${element.outerHTML.slice(0, 200)}`)
  );
}"""


def address(language, name):
    return language + name.replace("index.md", "./").replace(".md", "/")


@pytest.mark.parametrize("language", ["", "en/"])
def test_print_shows_the_lesson_and_only_that(page, language):
    page.set_viewport_size(PAPER)
    page.emulate_media(media="print", color_scheme="dark")
    faults = {}
    # A page's twin has the same markup, so the languages take turns.
    names = [name for name in page_names("en") if "slides/" not in name]
    for name in names[1 if language else 0 :: 2]:
        page.goto(address(language, name))
        assert page.get_attribute("body", "data-md-color-scheme") == "slate"
        if found := page.evaluate(FAULTS):
            faults[name] = found[:3]
    assert faults == {}
    page.goto(f"{language}cost/")
    page.emulate_media(media="screen")  # where the same checks must object
    kinds = {fault.partition(":")[0] for fault in page.evaluate(FAULTS)}
    assert kinds >= {"shown", "hidden", "pale"}


@pytest.mark.parametrize("language", ["", "en/"])
def test_each_worksheet_and_key_fits_two_sides_of_a4(page, language):
    sheets = [
        name for name in page_names("en") if name.startswith("worksheets/")
    ]
    assert len(sheets) == 10
    for name in sheets:
        page.goto(address(language, name))
        pdf = page.pdf(prefer_css_page_size=True)
        sizes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", pdf)
        assert len(sizes) == 2, name
        assert [*map(int, sizes[0])] == pytest.approx([595, 842], abs=1)
