"""Make matplotlib's SVG small, and let the page's styles colour it."""

import re
from functools import lru_cache
from html import escape

from sitegen.tools import digest
from snippets import drawing

NAMES = "DATA PREDICTION RESIDUAL STEP INK MUTED GRID PAPER"
COLOURS = {getattr(drawing, n): f"var(--{n.lower()})" for n in NAMES.split()}
COLOURS["#000000"] = "var(--ink)"  # a plain plot's black, in dark mode too
COLOURS["#cccccc"] = "var(--grid)"  # and its legend's frame
NEEDLESS = re.compile(
    r"<metadata>.*?</metadata>|<style.*?</style>|<!--.*?-->"
    r'|(?<=<g) id="[^"]*"|font-family: [^;"]*;? ?|font-size: 12px;? ?'
    r'| transform="rotate\(-0 [^"]*"',
    re.S,
)
GEOMETRY = re.compile(r' (?:d|x|y|width|height)="[^"]*"')
ID = re.compile(r'( id="|href="#|url\(#)')  # where one is given, or used


def rounded(attribute: re.Match[str]) -> str:
    """Return coordinates to a tenth of a point, which no screen can beat."""
    text = re.sub(r"\d+\.\d+", lambda n: f"{float(n[0]):.1f}", attribute[0])
    needless = r'\.0\b|\s*(?=[MLCQz"])|(?<=[MLCQ]) '
    return " " + re.sub(needless, "", text.strip())


@lru_cache(1024)
def tidy(svg: str, alt: str) -> str:
    """Return an SVG document as an element of a page."""
    head, body = svg.partition("<svg")[2].split(">", 1)
    box = re.findall(r'viewBox="[^"]*"', head)[0]
    body = GEOMETRY.sub(rounded, NEEDLESS.sub("", body))
    body = re.sub(r">\s+<", "><", body).replace("xlink:href", "href")
    body = ID.sub(rf"\1f{digest(body, alt)[:5]}", body)  # unique in the page
    for colour, variable in COLOURS.items():
        body = body.replace(colour, variable)
    return f'<svg {box} role="img" aria-label="{escape(alt)}">{body.strip()}'
