"""Every page on a phone: light, steady, inside the screen, and accessible."""
# ruff: noqa: E501

import pytest

from benchmarks.browsing import serving
from benchmarks.pages import PHONE, WATCH, pages
from sitegen.tools import ROOT, packages

SOURCES = sorted((ROOT / "docs" / "en").rglob("*.md"))
NAMES = [
    f"{path.relative_to(ROOT / 'docs' / 'en').with_suffix('').as_posix()}/"
    for path in SOURCES
]
PAGES = [
    language + name.removesuffix("index/")
    for name in NAMES
    for language in ("", "en/")
]
# A page's twin has the same markup, so axe reads one of the two, in turn.
AUDITED = PAGES[0::4] + PAGES[3::4]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]
COLOUR = ["color-contrast", "link-in-text-block"]
# Most of a page's elements, and of axe's time, are the insides of formulas,
# figures, code and menus. Those are alike everywhere: one lesson is
# checked whole.
THIN = """() => {
  document.querySelectorAll(".whole .highlight, .md-sidebar")
    .forEach((box) => box.remove());
  for (const box of document.querySelectorAll(".katex, .panels svg, code"))
    box.textContent = box.matches("code") ? box.textContent : "x";
}"""
AXE = """async (runOnly) => {
  const found = await axe.run(
    {runOnly, resultTypes: ["violations"], selectors: false});
  return found.violations.flatMap(({id, nodes}) => nodes.slice(0, 5).map(
    (node) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`));
}"""
OPEN_ALL = """async () => {
  document.querySelectorAll("details").forEach((fold) => fold.open = true);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""
# Code that scrolls, lies under its copy button, or parts a name or option.
CRAMPED = """() => {
  const faults = [];
  for (const code of document.querySelectorAll("article code:not(.editor *)")) {
    if (!code.checkVisibility()) continue;
    if (code.textContent.startsWith("Coefficients:")) continue; // R's table keeps its columns
    const say = (fault) => faults.push(`${fault}: ${code.textContent.slice(0, 80)}`);
    const box = code.parentElement.matches("pre") && code.parentElement;
    if (box && code.scrollWidth > code.clientWidth + 1) say("scrolls");
    const range = new Range();
    range.selectNodeContents(code);
    const icon = box && box.querySelector("button")?.getBoundingClientRect();
    if (icon && range.getBoundingClientRect().top < icon.bottom - 1) say("covered");
    if (code.closest(".whole")) continue;
    const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      for (const name of text.data.matchAll(/--[a-z-]+|\\b[A-Za-z_]\\w{7,24}\\b/g)) {
        range.setStart(text, name.index);
        range.setEnd(text, name.index + name[0].length);
        const tops = [...range.getClientRects()].map((line) => line.top);
        if (Math.max(...tops) - Math.min(...tops) > 8) say(`parts ${name[0]}`);
      }
    }
  }
  return faults;
}"""
DARK = """() => {
  document.head.insertAdjacentHTML(
    "beforeend", "<style>*,::after{transition:none!important}</style>");
  document.body.dataset.mdColorScheme = "slate";
}"""


def violations(tab):
    """What axe-core finds in the light scheme, and of colour in the dark."""
    axe = packages() / "node_modules" / "axe-core" / "axe.min.js"
    tab.add_script_tag(path=axe)
    found = tab.evaluate(AXE, WCAG)
    tab.evaluate(DARK)
    return found + tab.evaluate(AXE, COLOUR)


@pytest.fixture(scope="module")
def host(site):
    with serving(site) as address:
        yield address


@pytest.fixture
def phone(browser):
    with browser.new_context(**PHONE, service_workers="block") as context:
        yield context.new_page()


def test_no_page_is_left_out(site):
    assert sorted(PAGES) == pages(site)


# The book is all the pages in one, and test_book.py tries it on a phone.
# A deck is for a projector, and test_slides.py tries it on two.
@pytest.mark.parametrize(
    "name", [p for p in PAGES if "book/" not in p and "slides/" not in p]
)
def test_a_page_on_a_phone(name, phone, host):
    requests = []
    phone.on("request", lambda request: requests.append(request))
    phone.add_init_script(WATCH)
    phone.goto(host + name)
    for stage in phone.locator(".widget .stage").all():
        stage.scroll_into_view_if_needed()
        stage.locator("> *").first.wait_for(state="attached")
    assert phone.evaluate("shift") == 0
    phone.evaluate(OPEN_ALL)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert phone.evaluate(CRAMPED) == []
    if name in AUDITED:
        phone.evaluate(THIN)
        assert violations(phone) == []
    assert all(request.url.startswith(host) for request in requests)
    sent = sum(request.sizes()["responseBodySize"] for request in requests)
    assert sent <= (250_000 if name.endswith("lab/") else 140_000)


def test_the_404_page(phone, host):
    phone.goto(host + "404.html")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(phone) == []


def test_all_of_one_lesson_on_a_desktop(page):
    page.add_init_script(WATCH)
    page.goto("hypothesis/")
    assert page.evaluate("shift") == 0
    page.evaluate(OPEN_ALL)
    assert violations(page) == []


def test_the_checks_object_to_code_that_does_not_wrap(phone, host):
    phone.goto(host + "hypothesis/")
    phone.add_style_tag(
        content="pre > code { padding-top: 0 !important; width: 9em }"
        "pre > code, .line { white-space: pre !important }"
    )
    kinds = {fault.partition(":")[0] for fault in phone.evaluate(CRAMPED)}
    assert kinds == {"scrolls", "covered"}
    code = phone.locator(".example > .highlight code[tabindex='0']").first
    code.evaluate("code => code.removeAttribute('tabindex')")
    found = violations(phone)
    assert any(f.startswith("scrollable-region-focusable") for f in found)


def test_a_particle_stays_beside_its_formula(phone, host):
    phone.goto(host + "gradient/")
    gaps = phone.evaluate(
        """() => [...document.querySelectorAll("article .katex")].flatMap((f) => {
          const after = f.nextSibling;
          if (!/^[가-힣]/.test(after?.data ?? "") || !f.checkVisibility()) return [];
          const range = new Range();
          range.setStart(after, 0);
          range.setEnd(after, 1);
          return range.getBoundingClientRect().left - f.getBoundingClientRect().right;
        })"""
    )
    assert len(gaps) > 10 and max(map(abs, gaps)) < 3
