"""Cutting down the styles, fonts and figures changes nothing on screen."""

import re

import pytest

from sitegen.assets import fonts, maths, styles
from sitegen.tools import katex

EVERY_FONT = r"""\theta_0 x < \mathbf{X}^\top \boldsymbol{\beta} \mathit{f}
\mathbb{R} \therefore \mathcal{L} \mathfrak{g} \mathscr{H} \mathsf{T}
\texttt{a} \textbf{b \textit{c}} \text{d e} \textstyle\sum \displaystyle\sum
\big( \Big[ \bigg\{ \Bigg\langle \hat{y} \ne \log \sqrt{2}, \bar{x}"""
MEASURE = """async () => {
  document.querySelectorAll("details").forEach((fold) => fold.open = true);
  document.body.offsetHeight;
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const all = document.querySelectorAll("body :not(svg *, math *)");
  return [...all].map((e) => {
    const {x, y, width, height} = e.getBoundingClientRect();
    const {color, backgroundColor} = getComputedStyle(e);
    const icon = getComputedStyle(e, "::after").maskImage;
    const box = [x, y, width, height];
    return [e.className, ...box, color, backgroundColor, icon].join();
  });
}"""


def with_whole_sheets(html):
    """A page with the libraries' styles and fonts as they are shipped."""
    bare = re.sub("(?s)<style>.*?</style>", "", html)
    libraries = [path.read_text("utf-8") for path in styles.library_sheets()]
    css = "".join(libraries) + styles.own_rules(bare, styles.own_sheets())
    css = css.replace("url(fonts/", "url(katex-fonts/")
    css = css.replace("md-typeset__", "unused")  # tables have our wrapper
    return re.sub(
        "(?s)(?<=<style>).*?(?=</style>)", lambda _: css, html, count=1
    )


def measured(page, address, html):
    def font(route):
        name = route.request.url.split("/")[-1]
        route.fulfill(path=katex() / "fonts" / name)

    page.route("**/katex-fonts/*", font)
    page.route(
        address, lambda r: r.fulfill(body=html, content_type="text/html")
    )
    page.goto(address, wait_until="networkidle")
    page.add_style_tag(content="*{transition:none!important}")
    return page.evaluate(MEASURE)


@pytest.mark.parametrize(
    "name, width, scheme",
    [("exact-answer/", 360, "dark"), ("en/numpy/", 1280, "light")],
)
def test_a_page_looks_as_with_the_whole_sheets(
    page, site, base, name, width, scheme
):
    page.set_viewport_size({"width": width, "height": 700})
    page.emulate_media(color_scheme=scheme)
    html = (site / name / "index.html").read_text(encoding="utf-8")
    whole = measured(page, f"{base}{name}?whole", with_whole_sheets(html))
    assert measured(page, f"{base}{name}?cut", html) == whole


def test_every_maths_font_keeps_its_glyphs(page, base):
    formula = EVERY_FONT.replace("<", "&lt;")
    body = maths.typeset(rf'<div class="arithmatex">\[{formula}\]</div>')
    head = (
        '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
    )
    css = styles.shared_rules([f"<html><body>{body}"]) + fonts.faces(body)
    css += styles.own_rules(body, styles.own_sheets())
    html = f"{head}<style>{css}</style>{body}"
    whole = measured(page, f"{base}whole", with_whole_sheets(html))
    assert measured(page, f"{base}cut", html) == whole
