"""Give each page the styles that it uses, so that it paints with no wait."""

import re
from pathlib import Path

from sitegen.assets import css
from sitegen.material import sheets
from sitegen.tools import ASSETS, CourseError, katex

CLASSES = re.compile(r' class="([^"]*)"')
SETTING = re.compile(r' (dir|data-md-color-\w+)="([^"]*)"')
# The first line of a sheet that a page needs only if it has some markup.
ONLY_WITH = re.compile(r"/\* Only with: (.+?) \*/")


def libraries() -> list[Path]:
    """Return the style sheets of Material and KaTeX."""
    return [*sheets.paths(), katex() / "katex.min.css"]


def own_sheets() -> list[Path]:
    """Return the course's style sheets, in the order in which they apply."""
    folder = ASSETS / "css"
    return [*sorted(folder.glob("*.css")), *sorted(folder.glob("*/*.css"))]


def read(path: Path) -> list[css.Node]:
    """Return a file's rules."""
    try:
        return css.parse(path.read_text(encoding="utf-8"))
    except CourseError as error:
        raise CourseError(f"{path}, {error}") from None


class Styles:
    """The libraries' rules and ours, from which each page gets its share."""

    def __init__(self) -> None:
        rules = [rule for path in libraries() for rule in read(path)]
        # fonts.py supplies the fonts.
        self.library = [r for r in rules if r.get("text") != "@font-face"]
        self.icons = sheets.icons(self.library)
        self.own = [
            (ONLY_WITH.findall(path.read_text(encoding="utf-8")), read(path))
            for path in own_sheets()
        ]
        scripts = (p.read_text("utf-8") for p in ASSETS.glob("js/**/*.js"))
        # Any word in a script could be a class that it adds, or a variable.
        self.words = set(re.findall(r"[\w-]+", " ".join(scripts)))
        self.always = self.words | {
            name
            for node in css.walk(self.library)
            for _, names in node.get("selectors", [])
            for name in names
            if sheets.may_appear(name)
        }

    def sheet(self, html: str) -> str:
        """Return what a page uses of the libraries' styles and of ours."""
        present = self.always.union(
            " ".join(CLASSES.findall(html)).split(),
            (f"[{name}={value}]" for name, value in SETTING.findall(html)),
        )
        rules = css.matching(self.library, present)
        for markups, own in self.own:
            if all(markup in html for markup in markups):
                rules += own
        named = self.words.union(re.findall(r"var\((--[\w-]+)", html))
        idle = css.unread(rules, named)
        return css.write(rules, idle | self.icons)
