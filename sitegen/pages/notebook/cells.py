"""Turn a lesson's prose and directives into cells that hold their outputs."""

import base64
import json
import re
import textwrap
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

from sitegen.pages import exercises, jupyter_markdown, quiz
from sitegen.pages.lesson import Directive, Lesson
from sitegen.programs import inline
from sitegen.programs.examples import Example
from sitegen.tools import SNIPPETS
from snippets.locale import translator

Json = dict[str, Any]
HOUSES = SNIPPETS / "houses.py"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
FORMAT = {"nbformat": 4, "nbformat_minor": 5}
CAUGHT = """\
try:
{script}
except BaseException as error:  # {comment}
    print(*traceback.format_exception_only(error), sep="", end="")"""


def outputs(example: Example, alt: str) -> list[Json]:
    """Return what an example printed and drew, as a cell stores it."""
    stream = {"output_type": "stream", "name": "stdout"}
    stored: list[Json] = [stream | {"text": example.output}]
    for svg in example.run.figures:
        svg = re.sub(r'font-family: [^;"]*', "font-family: sans-serif", svg)
        # Jupyter hides a downloaded notebook's SVG, but not an <img> of it.
        source = base64.b64encode(svg.encode()).decode()
        image = f'src="data:image/svg+xml;base64,{source}" alt="{escape(alt)}"'
        data = {"text/html": f"<img {image}>", "text/plain": alt}
        stored.append(
            {"output_type": "display_data", "data": data, "metadata": {}}
        )
    return stored if example.output else stored[1:]


class Notebook:
    """The cells so far, and what running them has left each name bound to."""

    def __init__(self, lesson: Lesson, site: str) -> None:
        self.lesson, self.site = lesson, site
        self._ = translator(lesson.language)
        self.cells: list[Json] = []
        self.bound: dict[str, object] = {}
        self.programs: dict[int, str] = {}  # the whole one, by cell

    def say(self, text: str) -> None:
        """Add prose, with a cell for each section."""
        for section in re.split(r"(?m)^(?=## )", text):
            if source := jupyter_markdown.prose(section, self.site):
                cell = {"cell_type": "markdown", "metadata": {}}
                self.cells.append(cell | {"source": source})

    def code(self, source: str, *stored: Json, hidden: bool = False) -> None:
        """Add a cell of code, folded if it is hidden."""
        fold = {"jupyter": {"source_hidden": True}, "cellView": "form"}
        count = sum(cell["cell_type"] == "code" for cell in self.cells)
        self.cells.append(
            {
                "cell_type": "code",
                "execution_count": count + 1,
                "metadata": fold if hidden else {},
                "source": source.rstrip(),
                "outputs": stored,
            }
        )

    def binds_anew(self, part: inline.Part) -> bool:
        """Record a part's names, and return whether any changes meaning."""
        meaning = part.source if part.kind == "import" else part
        changed = any(self.bound.get(name) != meaning for name in part.binds)
        self.bound |= dict.fromkeys(part.binds, meaning)
        return changed or part.kind == "script"

    def example(self, example: Example, directive: Directive) -> None:
        """Add an example, after whatever it needs that is not yet defined."""
        _, named = self._, set(directive.arguments)
        alt = directive.options.get("alt", "")
        parts = [
            part
            for part in example.parts
            if self.binds_anew(part) or named.intersection(part.binds)
        ]
        stored = outputs(example, alt)
        if alt:
            # The houses are for every cell, so they stay out of the fold.
            if houses := [p for p in parts if p.path == HOUSES]:
                self.code(example.source(houses))
            parts = [part for part in parts if part not in houses]
            title = _("Code for this figure")
            source = f"# @title {title}\n{example.source(parts)}"
            self.code(source, *stored, hidden=True)
            self.say(directive.options.get("caption", ""))
            return
        imports = [part for part in parts if part.kind == "import"]
        rest, helpers = [part for part in parts if part.kind != "import"], []
        while rest[0].path != example.path and not named & {*rest[0].binds}:
            helpers.append(rest.pop(0))
        if any(part.source.startswith("def ") for part in helpers):
            self.code(example.source(imports + helpers))
        else:
            rest = imports + helpers + rest
        if example.fails:  # caught, or it would stop "Run all"
            script = rest.pop()
            caught = CAUGHT.format(
                script=textwrap.indent(script.source, "    "),
                comment="This code fails on purpose",
            )
            needed = replace(script, kind="import", source="import traceback")
            rest += [needed, replace(script, source=caught)]
        self.code(example.source(rest), *stored)

    def command(self, example: Example) -> None:
        """Add a command line and its output as text."""
        _ = self._
        note = _("In a terminal, with the course installed:")
        self.say(f"{note}\n\n```\n{example.whole}\n{example.output}```")

    def exercise(self, directive: Directive) -> None:
        """Add a starter to fill in, its check, and the hint and solution."""
        _, options = self._, directive.options
        name, language = directive.name, self.lesson.language
        given = exercises.context(name, language)
        title, solution = _("Exercise"), f"```python\n{given['solution']}```"
        self.say(f"**{title}.** {options['task']}\n\n{given['rules']}")
        for source in filter(None, [given["supplied"], given["starter"]]):
            self.code(source)
            for part in inline.split(source, Path(name)):
                self.binds_anew(part)
        check = exercises.check_cell(name, language)
        self.code(check.replace("# ", "# @title ", 1), hidden=True)
        folds = jupyter_markdown.folded(_("Hint"), options["hint"])
        if given["solution"]:
            folds += jupyter_markdown.folded(_("Solution"), solution)
        self.say(folds)

    def question(self, directive: Directive) -> None:
        """Add a quiz, with its answer and the reasons folded."""
        _, asked = self._, quiz.read(directive)
        text = f"**{_('Check yourself')}.** {asked.ask}\n\n"
        if asked.typed:
            reasons = f"{asked.key.text}\n\n{asked.key.why}"
        else:
            reasons = ""
            for number, answer in enumerate(asked.answers, 1):
                verdict = _("Right.") if answer.right else _("Not quite.")
                text += f"{number}. {answer.text}\n"
                reasons += f"{number}. **{verdict}** {answer.why}\n"
        self.say(f"{text}\n{jupyter_markdown.folded(_('Answer'), reasons)}")

    def add(self, block: str | Directive) -> None:
        """Add the cells for some prose, or for a directive."""
        if isinstance(block, str):
            self.say(block)
        elif block.kind == "quiz":
            self.question(block)
        elif block.kind == "exercise":
            self.exercise(block)
        elif (example := self.lesson.examples[block.example]).is_command:
            self.command(example)
        else:
            first = len(self.cells)
            self.example(example, block)
            added = range(first, len(self.cells))
            self.programs |= dict.fromkeys(added, example.whole)

    def as_file(self) -> str:
        """Return the text of its .ipynb file."""
        cells = [c | {"id": f"cell-{n}"} for n, c in enumerate(self.cells)]
        about = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
        notebook = {"cells": cells, "metadata": about} | FORMAT
        return json.dumps(notebook, ensure_ascii=False) + "\n"
