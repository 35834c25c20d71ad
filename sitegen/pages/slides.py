"""Cut a deck into slides, and an example down to what one slide shows."""

import re
from dataclasses import dataclass

from sitegen.pages.lesson import Directive
from sitegen.programs.examples import Example
from sitegen.tools import CourseError

HEADING = re.compile(r"<h([12]) (.*?)>(.*?)</h\1>", re.S)
PERMALINK = re.compile(r'<a class="headerlink".*?</a>')
NOTES = re.compile(r"<blockquote>(.*?)</blockquote>", re.S)
BREAK = re.compile(r"<hr ?/?>")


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
