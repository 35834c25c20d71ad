"""A deck: Markdown that borrows from the lessons, cut into slides."""

import re
from dataclasses import dataclass
from pathlib import Path

from sitegen.pages.lesson import DIRECTIVE, OPTION, Directive, Lesson, parse
from sitegen.programs.examples import Example
from sitegen.tools import CourseError

HEADING = re.compile(r"<h([12]) (.*?)>(.*?)</h\1>", re.S)
PERMALINK = re.compile(r'<a class="headerlink".*?</a>')
NOTES = re.compile(r"<blockquote>(.*?)</blockquote>", re.S)
BREAK = re.compile(r"<hr ?/?>")


def is_deck(path: Path) -> bool:
    """Return whether a page is a deck."""
    return path.parent.name == "slides"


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


class Deck(Lesson):
    """A page of slides."""

    is_deck = True

    def completed(self, text: str) -> str:
        """Return the deck's text, with all that it takes from the lessons."""
        return borrowing(text, self.path)


@dataclass
class Excerpt:
    """As much of an example as one slide shows."""

    code: str
    output: str = ""

    @property
    def size(self) -> str:
        """Its lines and columns, from which the styles choose a type size."""
        lines = [*self.code.splitlines(), *self.output.splitlines()]
        hangul = (len(re.findall("[가-힣]", line)) for line in lines)
        columns = max(len(line) + wide for line, wide in zip(lines, hangul))
        return f"--lines:{len(lines)};--columns:{columns}"


def excerpt(example: Example, directive: Directive) -> Excerpt:
    """Return what `show:` asks for; without it, all that a lesson shows."""
    names = directive.arguments
    output = "?" if example.run.skipped else example.output
    code = example.source(example.listed(names))
    choices = {
        "all": Excerpt(code, output),
        "code": Excerpt(code),
        "output": Excerpt("", output),
    }
    if names:
        named = [p for p in example.parts if set(names) & set(p.binds)]
        choices["definitions"] = Excerpt(example.source(named))
    show = directive.options.get("show", "all")
    if show not in choices:
        raise CourseError(f"`show: {show}` is not {' or '.join(choices)}.")
    return choices[show]


def sections(html: str) -> str:
    """Return a deck's HTML as slides, with their times in the notes.

    A heading starts a slide, a rule continues it on another, and a quotation
    holds the speaker's notes.
    """
    _, *parts = HEADING.split(PERMALINK.sub("", html))
    slides, start = [], 0
    for level, attributes, title, body in zip(*[iter(parts)] * 4):
        given = dict(re.findall(r'([\w-]+)="(.*?)"', attributes))
        if not given.get("minutes", "").isdigit() or not NOTES.search(body):
            raise CourseError(f"The slide {title} needs minutes=N and notes.")
        end = start + int(given["minutes"])
        notes = (
            f"<p><b>{start}:00–{end}:00</b></p>{''.join(NOTES.findall(body))}"
        )
        pages = BREAK.split(NOTES.sub("", body))
        for number, page in enumerate(pages):
            name = given["id"] + (f"-{number + 1}" if number else "")
            slides.append(
                f'<section id="{name}" '
                f'data-timing="{60 * (end - start) // len(pages)}">'
                f'<div class="slide {given.get("class", "")}">'
                f"<h{level}>{title}</h{level}>"
                f'<div class="body">{page}</div></div>'
                f'<aside class="notes">{notes}</aside></section>'
            )
        start = end
    return "\n".join(slides)
