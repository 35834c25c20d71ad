"""Read a lesson or a deck: prose, directives, and placeholders for numbers."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from mkdocs.utils.meta import get_data

from sitegen.programs.examples import Example, find
from sitegen.tools import CourseError

DIRECTIVE = re.compile(r"^( *)::: +(.*)\n((?:\1 +\S.*\n)*)", re.M)
OPTION = re.compile(
    r"^ +(alt|caption|task|hint|fails|ask|right|wrong|why|number|within"
    r"|unit|state|show): ",
    re.M,
)
TITLE = re.compile(r"^# (.*?) *\{#", re.M)
PLACEHOLDER = re.compile(r"\[\[([a-z]\w*)\.([\w.]+)(?::([^\]]*))?\]\]")
MISTYPED = re.compile(r"\[\[ *[A-Za-z]\S*|\[[a-z]\w*\.[^\s\]]+\]\]")
MATHS = re.compile(r"(`[^`\n]*`|\$\$.+?\$\$|(?<!\\)\$[^$]+\$)", re.S)
REQUIRED = {
    "example": set(),
    "figure": {"alt", "caption"},
    "widget": {"alt", "caption"},
    "exercise": {"task", "hint"},
    "quiz": {"ask"},
}


@dataclass
class Directive:
    """A line `::: kind name arguments`, and the options indented below."""

    kind: str
    name: str
    arguments: list[str]
    lines: list[tuple[str, str]]  # each option's name and text, in order
    indent: str

    @property
    def options(self) -> dict[str, str]:
        """The options by name."""
        return dict(self.lines)

    @property
    def example(self) -> str:
        """The name of the example that it shows, if any."""
        if self.kind == "widget":
            return "".join(self.arguments)
        return self.name if self.kind in ("example", "figure") else ""


def directive(match: re.Match[str]) -> Directive:
    """Return the directive that DIRECTIVE matched."""
    kind, _, names = match[2].partition(" ")
    name, *arguments = names.split() or [""]
    stray, *pairs = OPTION.split(match[3])
    lines = [(k, " ".join(v.split())) for k, v in zip(pairs[::2], pairs[1::2])]
    if kind not in REQUIRED or stray:
        raise CourseError(f"Cannot read `{match[0].strip()}`.")
    if missing := REQUIRED[kind] - dict(lines).keys():
        raise CourseError(f"`::: {match[2]}` needs `{min(missing)}:`.")
    return Directive(kind, name, arguments, lines, match[1])


@lru_cache(512)
def parse(text: str) -> list[str | Directive]:
    """Return a lesson's prose and directives, in order."""
    blocks: list[str | Directive] = []
    text, end = text + "\n", 0
    for match in DIRECTIVE.finditer(text):
        blocks += [text[end : match.start()], directive(match)]
        end = match.end()
    return [*blocks, text[end:]]


def written(value: Any, spec: str, maths: bool) -> str:
    """Return a value as prose, or TeX, writes it."""
    text = format(value, spec)
    if isinstance(value, str):
        return text
    text = re.sub(r"^-(?=[0.]+$)", "", text)
    return text.replace(",", "{,}") if maths else text.replace("-", "−")


def loans(folder: Path) -> dict[str, list[tuple[str, str]]]:
    """Return the options that the lessons lend, by task or by figure."""
    found = {}
    for path in sorted(folder.glob("*.md")):
        for block in parse(path.read_text(encoding="utf-8")):
            if isinstance(block, str):
                continue
            if block.kind in ("quiz", "exercise"):
                found[f"{block.kind} {block.name}"] = block.lines
            elif alt := block.options.get("alt"):
                found[f"figure {block.example}"] = [("alt", alt)]
    return found


def borrowing(text: str, path: Path) -> str:
    """Return a deck with the lessons' questions, tasks and alt texts in it."""
    lent = loans(path.parents[1])

    def whole(match: re.Match[str]) -> str:
        kind, *names = match[2].split()
        if kind == "example" or "alt" in OPTION.findall(match[3]):
            return match[0]
        wanted = f"{'figure' if kind == 'widget' else kind} {names[-1]}"
        if wanted not in lent:
            raise CourseError(f"No lesson has the {wanted}.")
        options = (f"{match[1]}    {k}: {v}\n" for k, v in lent[wanted])
        return match[0] + "".join(options)

    return DIRECTIVE.sub(whole, text + "\n")


def front_matter(path: Path) -> dict[str, Any]:
    """Return the settings at the top of a page."""
    return get_data(path.read_text(encoding="utf-8"))[1]


def title(path: Path) -> str:
    """Return a page's first heading."""
    return "".join(TITLE.findall(path.read_text(encoding="utf-8"))[:1])


class Lesson:
    """A page in one language, with the examples that it uses."""

    def __init__(self, path: Path, language: str) -> None:
        self.path, self.language = path, language
        self.is_deck = path.parent.name == "slides"
        text = self.completed(path.read_text(encoding="utf-8"))
        about = front_matter(path)
        self.minutes: int = about.get("minutes", 0)
        self.optional: bool = about.get("optional", False)
        self.title = about.get("title") or title(path)
        self.directives = [b for b in parse(text) if isinstance(b, Directive)]
        fails = {match[1]: "" for match in PLACEHOLDER.finditer(text)}
        fails |= {
            d.example: d.options.get("fails", "") for d in self.directives
        }
        self.examples = {
            name: Example(find(name), language, error)
            for name, error in fails.items()
            if name
        }

    def completed(self, text: str) -> str:
        """Return the page's text, with all that it takes from other pages."""
        return borrowing(text, self.path) if self.is_deck else text

    def value(self, match: re.Match[str], maths: bool) -> str:
        """Return what a placeholder stands for."""
        run = self.examples[match[1]].run
        if run.skipped:
            return "?"
        value: Any = run.variables
        for step in match[2].split("."):
            value = value.get(step) if isinstance(value, dict) else None
        if value is None or isinstance(value, dict):
            raise CourseError(f"{match[0]} names no number of that example.")
        return written(value, match[3] or "", maths)

    def fill(self, text: str) -> str:
        """Return text with its placeholders filled in."""

        def filled(piece: str) -> str:
            maths = piece.startswith("$")
            piece = PLACEHOLDER.sub(lambda m: self.value(m, maths), piece)
            if (left := MISTYPED.search(piece)) and not piece.startswith("`"):
                form = "[[example.variable:format]]"
                raise CourseError(f"Cannot read {left[0]}. Write {form}.")
            return piece

        return "".join(map(filled, MATHS.split(text)))
