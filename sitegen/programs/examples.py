"""Find an example by name. An Example holds its program and its output."""

import re
import shlex
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from sitegen.programs import inline
from sitegen.programs.runner import Run, data_files, run_all
from sitegen.programs.translate import has_text, translate
from sitegen.tools import SNIPPETS, CourseError

# The program that runs a command line.
COMMAND = """\
import contextlib, sys
from snippets.own_data.command import main
with contextlib.redirect_stderr(sys.stdout):
    if main({arguments!r}):
        raise SystemExit
"""
HOUSES = SNIPPETS / "houses.py"


@dataclass
class Example:
    """A script of snippets/examples, or a command line there (.sh)."""

    path: Path
    language: str
    fails: str = ""  # the name of the error that it is meant to raise
    run: Run = field(default_factory=Run)

    def __post_init__(self) -> None:
        # `whole` is what a reader copies, and `program` what the build runs.
        self.is_command = self.path.suffix == ".sh"
        self.parts = [] if self.is_command else self.inlined()
        if self.is_command:
            line = self.path.read_text(encoding="utf-8").strip()
            self.whole = f"{line} --lang {self.language}\n"
            arguments = shlex.split(self.whole)[3:]  # after "snippets"
            self.program = COMMAND.format(arguments=arguments)
        else:
            self.whole = self.source(self.parts)
            # With no text to print, one run serves both languages.
            english = inline.join(self.parts)
            self.program = self.whole if has_text(english) else english
        self.files = data_files(self.program)

    def inlined(self) -> list[inline.Part]:
        """Return the parts, with any font that its language's figures need."""
        parts = inline.program(self.path)
        font = SNIPPETS / "locale" / self.language / "font.py"
        bound = {name for part in parts for name in part.binds}
        if font.exists() and "plt" in bound and "korean_fonts" not in bound:
            own = [part for part in parts if part.path == self.path]
            return parts[: -len(own)] + inline.program(font) + own
        return parts

    def source(self, parts: list[inline.Part]) -> str:
        """Return some of the program's parts, in the reader's language."""
        try:
            return translate(inline.join(parts), self.language)
        except ValueError as error:
            raise CourseError(f"{self.path}: {error}") from None

    def listed(self, names: list[str]) -> list[inline.Part]:
        """Return the named definitions, then the example's own code."""
        bound = {name for part in self.parts for name in part.binds}
        if unknown := set(names) - bound:
            raise CourseError(f"{self.path} does not use {min(unknown)}.")
        named = [p for name in names for p in self.parts if name in p.binds]
        parts = [part for part in named if part.path != self.path]
        return parts + [p for p in self.parts if p.path == self.path]

    def borrowed(self, names: list[str]) -> dict[str, inline.Part]:
        """Return what the listed parts use from the rest, by its name."""
        listed = self.listed(names)
        used = {name for part in listed for name in part.uses}
        used -= {name for part in listed for name in part.binds}
        return {
            name: part
            for part in self.parts
            for name in part.binds
            if name in used
        }

    def helpers(self, names: list[str]) -> dict[str, inline.Part]:
        """Return the definitions that its listing uses and does not show."""
        return {
            name: part
            for name, part in self.borrowed(names).items()
            if part.kind != "import" and part.path != HOUSES
        }

    def shown(self, names: list[str]) -> str:
        """Return the listed parts, below the imports and houses they use."""
        if self.is_command:
            return self.whole
        helpers = self.helpers(names)
        above = [
            part
            for name, part in self.borrowed(names).items()
            if name not in helpers
        ]
        return self.source(above + self.listed(names))

    @property
    def output(self) -> str:
        """What it printed, and then the error that it is meant to raise."""
        return self.run.output + ("" if self.is_command else self.run.error)

    @property
    def prints_columns(self) -> bool:
        """Whether it prints a table, whose lines must not be wrapped."""
        row = r"\S {2,}\S.* {2,}\S"
        return not self.fails and bool(re.search(row, self.run.output))

    @property
    def runtime(self) -> str:
        """What a browser needs to run it; empty if no browser can."""
        lines = [p.source for p in self.parts if p.kind == "import"]
        needs = {inline.package_of(line) for line in lines}
        needs -= sys.stdlib_module_names
        if needs - {"numpy"} or self.is_command or not self.output:
            return ""
        return "numpy" if needs else "python"

    def check(self) -> None:
        """Refuse a run that did not end as the lesson says."""
        if self.run.skipped or self.run.ended_as(self.fails):
            return
        if not self.run.error:
            raise CourseError(f"{self.path} does not raise {self.fails}.")
        line = ["", *inline.join(self.parts).split("\n")][self.run.line]
        places = [
            f"{path}:{n}: {line.strip()}\n"
            for path in sorted({part.path for part in self.parts})
            for n, text in enumerate(path.read_text("utf-8").split("\n"), 1)
            if line and line.strip() in text
        ]
        report = "".join(places) + self.run.output + self.run.error
        raise CourseError(f"The example {self.path.stem} failed.\n{report}")


@cache
def by_name() -> dict[str, list[Path]]:
    """Return the files of the examples."""
    found: dict[str, list[Path]] = {}
    for path in SNIPPETS.glob("examples/**/*"):
        if path.suffix in (".py", ".sh"):
            found.setdefault(path.stem, []).append(path)
    return found


def find(name: str) -> Path:
    """Return the one example of a name."""
    paths = by_name().get(name, [])
    if len(paths) != 1:
        count = "More than one" if paths else "No"
        raise CourseError(f"{count} example is named {name}.")
    return paths[0]


def forget_files() -> None:
    """Drop what has been read of the examples, which may have been edited."""
    for function in (by_name, inline.module, inline.program):
        function.cache_clear()


def run_examples(examples: Iterable[Example]) -> None:
    """Give each example its run, running all that are new side by side."""
    examples = list(examples)
    runs = run_all({example.program: example.fails for example in examples})
    for example in examples:
        example.run = runs[example.program]
