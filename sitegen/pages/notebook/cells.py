"""Turn a lesson's prose and directives into cells that hold their outputs."""

import json
import re
import textwrap
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from sitegen.pages import exercises, quiz
from sitegen.pages.jupyter_markdown import folded, prose
from sitegen.pages.lesson import Directive, Lesson
from sitegen.programs import inline
from sitegen.programs.examples import HOUSES, Example
from snippets.locale import translator

Json = dict[str, Any]
FORMAT = {"nbformat": 4, "nbformat_minor": 5}
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
STDOUT = {"output_type": "stream", "name": "stdout"}
DISPLAY = {"output_type": "display_data", "metadata": {}}
FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}
CAUGHT = """\
import traceback

try:
{code}except BaseException as error:  # {comment}
    print(*traceback.format_exception_only(error), sep="", end="")"""


def images(example: Example, alt: str) -> Iterator[str]:
    """Yield each figure as an <img>, since Jupyter hides a bare SVG."""
    for svg in example.run.figures:
        svg = re.sub(r'font-family: [^;"]*', "font-family: sans-serif", svg)
        encoded = b64encode(svg.encode()).decode()
        source = f"data:image/svg+xml;base64,{encoded}"
        yield f'<img src="{source}" alt="{escape(alt)}">'


def outputs(example: Example, alt: str) -> list[Json]:
    """Return what an example printed and drew, as a cell stores it."""
    stored: list[Json] = [STDOUT | {"text": example.output}]
    for image in images(example, alt):
        data = {"text/html": image, "text/plain": alt}
        stored.append(DISPLAY | {"data": data})
    return stored if example.output else stored[1:]


def as_prose(example: Example, alt: str = "") -> str:
    """Return an example and its results as Markdown, which nothing runs."""
    language = "" if example.is_command else "python"
    blocks = [f"```{language}\n{example.whole}```"]
    if example.output:
        blocks.append(f"```\n{example.output.rstrip()}\n```")
    return "\n\n".join([*blocks, *images(example, alt)]) + "\n"


class Notebook:
    """The cells so far, and what running them has left each name bound to."""

    def __init__(self, lesson: Lesson, site: str) -> None:
        self.lesson, self.site = lesson, site
        self._ = translator(lesson.language)
        self.cells: list[Json] = []
        self.bound: dict[str, object] = {}
        self.programs: dict[int, str] = {}  # each cell's standalone program
        self.after_exercise = False

    def add_prose(self, text: str) -> None:
        """Add prose, with a cell for each section."""
        for section in re.split(r"(?m)^(?=## )", text):
            if source := prose(section, self.site):
                self.cells.append({"cell_type": "markdown", "source": source})

    def add_code(self, source: str, *stored: Json, title: str = "") -> None:
        """Add a cell of code. One with a title is folded."""
        cell: Json = {"cell_type": "code", "source": source.rstrip()}
        count = 1 + sum("outputs" in c for c in self.cells)
        cell |= {"outputs": stored, "execution_count": count}
        if title:
            cell["source"] = f"# @title {title}\n{cell['source']}"
            cell["metadata"] = FOLDED
        self.cells.append(cell)

    def binds_anew(self, part: inline.Part) -> bool:
        """Record a part's names, and return whether any changes meaning."""
        meaning = part.source if part.kind == "import" else part
        changed = any(self.bound.get(name) != meaning for name in part.binds)
        self.bound |= dict.fromkeys(part.binds, meaning)
        return changed or part.kind == "script"

    def add_example(self, example: Example, directive: Directive) -> None:
        """Add an example, after whatever it needs that is not yet defined."""
        _, named = self._, set(directive.arguments)
        stored = outputs(example, directive.options.get("alt", ""))
        parts = [
            part
            for part in example.parts
            if self.binds_anew(part) or named.intersection(part.binds)
        ]
        if example.fails:  # caught, or it would stop "Run all"
            code = textwrap.indent(example.source(parts), "    ")
            comment = _("This code fails on purpose")
            self.add_code(CAUGHT.format(code=code, comment=comment), *stored)
            for name in (name for part in parts for name in part.binds):
                self.bound[name] = None  # its line may not have been reached
        elif directive.kind == "example":
            imports = [part for part in parts if part.kind == "import"]
            rest, helpers = [p for p in parts if p.kind != "import"], []
            while rest[0].path != example.path:
                if named.intersection(rest[0].binds):
                    break
                helpers.append(rest.pop(0))
            if any(part.is_block for part in helpers):
                # After an exercise they are folded, as one may be its answer.
                title = _("Helpers for the next cell")
                title = title if self.after_exercise else ""
                self.add_code(example.source(imports + helpers), title=title)
                parts = rest
            self.add_code(example.source(parts), *stored)
        else:
            # The houses are for every cell, so they stay out of the fold.
            if houses := [part for part in parts if part.path == HOUSES]:
                self.add_code(example.source(houses))
            source = example.source([p for p in parts if p not in houses])
            self.add_code(source, *stored, title=_("Code for this figure"))
            self.add_prose(directive.options["caption"])

    def add_exercise(self, directive: Directive) -> None:
        """Add a starter that checks itself, and the hint and solution."""
        _, options = self._, directive.options
        name, language = directive.name, self.lesson.language
        rules = exercises.context(name, language)["rules"]
        checker, starter, solution = exercises.cells(name, language)
        self.add_prose(f"**{_('Exercise')}.** {options['task']}\n\n{rules}")
        self.add_code(checker, title=_("Run this once, to prepare the check"))
        self.add_code(starter)
        self.after_exercise = True
        definitions = starter.rpartition("\ncheck_")[0]
        for part in inline.split(definitions, Path(name)):
            self.binds_anew(part)
        folds = folded(_("Hint"), options["hint"])
        if solution:
            folds += folded(_("Solution"), f"```python\n{solution}```")
        self.add_prose(folds)

    def add_question(self, directive: Directive) -> None:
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
        self.add_prose(f"{text}\n{folded(_('Answer'), reasons)}")

    def add(self, block: str | Directive) -> None:
        """Add the cells for some prose, or for a directive."""
        _ = self._
        if isinstance(block, str):
            self.add_prose(block)
        elif block.kind == "quiz":
            self.add_question(block)
        elif block.kind == "exercise":
            self.add_exercise(block)
        elif (example := self.lesson.examples[block.example]).is_command:
            note = _("In a terminal, with the course installed:")
            self.add_prose(f"{note}\n\n{as_prose(example)}")
        else:
            first = len(self.cells)
            self.add_example(example, block)
            added = range(first, len(self.cells))
            self.programs |= dict.fromkeys(added, example.whole)

    def as_file(self) -> str:
        """Return the text of its .ipynb file."""
        cells = [
            {"id": f"cell-{n}", "metadata": {}} | cell
            for n, cell in enumerate(self.cells)
        ]
        about = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
        book = FORMAT | {"cells": cells, "metadata": about}
        return json.dumps(book, ensure_ascii=False) + "\n"
