"""Put the styles inside each page, so that it paints with no further request.

All pages share one copy of Material's and KaTeX's rules, less those that no
page uses. The course's own sheets follow it.
"""

import re
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from sitegen.assets import fonts
from sitegen.tools import ASSETS, katex, run_script

# The first line of a sheet that a page needs only if it has some markup.
ONLY_WITH = re.compile(r"/\* Only for pages with: (.+?) \*/")
COMMENT = re.compile(r"/\*.*?\*/", re.S)
FONT_FACE = re.compile(r"@font-face\{.*?\}")
# Where a page names what a selector can ask for.
NAMING = re.compile(r' (?:class|dir|for|type|data-md-[\w-]+)="[^"]*"|<\w+')


def library_sheets() -> list[Path]:
    """Return the style sheets of Material and KaTeX."""
    material = Path(str(files("material")), "templates/assets/stylesheets")
    return [*sorted(material.glob("*.css")), katex() / "katex.min.css"]


def own_sheets() -> list[str]:
    """Return the course's style sheets, in the order in which they apply."""
    folder = ASSETS / "css"
    paths = [*sorted(folder.glob("*.css")), *sorted(folder.glob("*/*.css"))]
    return [path.read_text(encoding="utf-8") for path in paths]


def shared_rules(pages: Iterable[str]) -> str:
    """Return the libraries' rules that some page, or a script, can use."""
    markup = {found for html in pages for found in NAMING.findall(html)}
    names = set(re.findall(r"[\w-]+", " ".join(markup)))
    names |= {"slate", "href", "tabindex", "title"}
    css = "".join(path.read_text("utf-8") for path in library_sheets())
    css = fonts.renamed(FONT_FACE.sub("", COMMENT.sub("", css)))
    variables = set(re.findall(r"--md-[\w-]+", " ".join(own_sheets())))
    job = {"css": css, "names": sorted(names), "variables": sorted(variables)}
    return run_script(Path(__file__).with_name("purge.js"), job)


def own_rules(html: str, sheets: list[str]) -> str:
    """Return the course's rules that a page needs, without comments."""
    needed = [
        COMMENT.sub("", sheet)
        for sheet in sheets
        if all(markup in html for markup in ONLY_WITH.findall(sheet))
    ]
    return re.sub(r"\s*\n\s*", " ", " ".join(needed))


def publish(site: Path) -> None:
    """Fill the empty <style> element of every page."""
    pages = {path: path.read_text("utf-8") for path in site.rglob("*.html")}
    shared, sheets = shared_rules(pages.values()), own_sheets()
    for path, html in pages.items():
        css = fonts.faces(html) + shared + own_rules(html, sheets)
        html = html.replace("<style></style>", f"<style>{css}</style>", 1)
        path.write_text(html, encoding="utf-8")
