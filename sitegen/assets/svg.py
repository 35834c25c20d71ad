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
    r'|<g id="[^"]*"/>|font-family: [^;"]*;? ?|font-size: 12px;? ?'
    r'| transform="rotate\(-0 [^"]*"',
    re.S,
)
GEOMETRY = re.compile(r' (?:d|x|y|width|height)="[^"]*"')
REFERENCE = re.compile(r'(?:(?<=href="#)|(?<=url\(#))\w+')
SHAPE = re.compile(r'<path id="(\w+)" (d="[^"]*")(?: style="([^"]*)")?/>')
REPEATED_USE = re.compile(
    r'(<use href="#(\w+)") x="[^"]*" y="[^"]*"( style="([^"]*)"/>)'
    r'(?:\1 x="[^"]*" y="[^"]*"\3)*'
)


def rounded(attribute: re.Match[str]) -> str:
    """Return coordinates to a tenth of a point, which no screen can beat."""
    text = re.sub(r"\d+\.\d+", lambda n: f"{float(n[0]):.1f}", attribute[0])
    needless = r'\.0\b|\s*(?=[MLCQz"])|(?<=[MLCQ]) '
    return " " + re.sub(needless, "", text.strip())


def without_uses(body: str) -> str:
    """Return a drawing with each run of equal markers as one element.

    A browser copies and styles the shape anew for every <use>.
    """
    shapes = {name: rest for name, *rest in SHAPE.findall(body)}

    def marks(run: re.Match[str]) -> str:
        outline, own = shapes[run[2]]
        shape = f'{outline} style="{run[4]}; {own}"'
        points = [*map(" ".join, re.findall(r' x="(.*?)" y="(.*?)"', run[0]))]
        if len(points) == 1:
            return f'<path transform="translate({points[0]})" {shape}/>'
        name = f"{run[2]}_{run.start()}"
        return (
            f'<marker id="{name}" markerUnits="userSpaceOnUse" '
            f'overflow="visible"><path {shape}/></marker><polyline '
            f'style="fill: none; marker: url(#{name})" '
            f'points="{" ".join(points)}"/>'
        )

    body = REPEATED_USE.sub(marks, body)
    return SHAPE.sub(lambda m: m[0] if f'"#{m[1]}"' in body else "", body)


@lru_cache(1024)
def tidy(svg: str, alt: str) -> str:
    """Return an SVG document as an element of a page."""
    start = svg.index("<svg")
    head, body = svg[start:].split(">", 1)
    box = re.findall(r'viewBox="[^"]*"', head)[0]
    body = GEOMETRY.sub(rounded, NEEDLESS.sub("", body))
    body = re.sub(r">\s+<", "><", body).replace("xlink:href", "href")
    body = without_uses(body)
    # Keep only the ids that are used, made unique within the page.
    used, prefix = REFERENCE.findall(body), f"f{digest(body, alt)[:5]}"
    ids = {name: f"{prefix}{number}" for number, name in enumerate(used)}
    body = REFERENCE.sub(lambda name: ids[name[0]], body)
    body = re.sub(
        r' id="(.*?)"',
        lambda m: f' id="{ids[m[1]]}"' if m[1] in ids else "",
        body,
    )
    body = body.replace("<defs></defs>", "")
    for _ in range(3):  # a group with no attributes does nothing
        body = re.sub(r"<g>((?:(?!</?g[ >]).)*)</g>", r"\1", body, flags=re.S)
    for colour, variable in COLOURS.items():
        body = body.replace(colour, variable)
    return f'<svg {box} role="img" aria-label="{escape(alt)}">{body.strip()}'
