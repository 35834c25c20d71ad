"""Run a learner's code as a module, with no keyboard and a time limit."""

import __future__

import ast
import contextlib
import io
import linecache
import sys
import time
from collections.abc import Iterator
from inspect import isfunction
from types import ModuleType

FILENAME = "main.py"
TICK = "__tick__"


class OutOfTime(BaseException):
    """Ends an endless loop; `except Exception` lets it through."""


class Printed(io.TextIOBase):
    """A stream that keeps the beginning of what is printed."""

    LIMIT = 2000

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        """Keep the text while there is room."""
        if len(self.text) <= self.LIMIT:
            self.text += text
            if len(self.text) > self.LIMIT:
                self.text = self.text[: self.LIMIT] + "\n..."
        return len(text)


class Clock:
    """A time limit that every round of a learner's loops looks at.

    A browser has no signals or threads, and tracing is many times slower.
    Once time is up each round raises, so a bare `except:` cannot go on.
    """

    def __init__(self, seconds: float) -> None:
        self.deadline = time.monotonic() + seconds
        self.rounds = 0
        self.stopped_at = 0  # the line of the outermost loop that was ended

    def tick(self, line: int) -> bool:
        """Return True, or raise OutOfTime."""
        self.rounds += 1
        if self.stopped_at or (
            self.rounds % 16 == 0 and time.monotonic() > self.deadline
        ):
            self.stopped_at = line
            raise OutOfTime
        return True


def add_ticks(tree: ast.Module) -> None:
    """Begin each round of every loop and comprehension with a tick."""

    def tick(place: ast.expr | ast.stmt) -> ast.expr:
        line = ast.Constant(place.lineno)
        call = ast.Call(ast.Name(TICK, ast.Load()), [line], [])
        return ast.copy_location(call, place)

    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.Expr(tick(node)))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, tick(node.iter))
    ast.fix_missing_locations(tree)


@contextlib.contextmanager
def new_module(name: str) -> Iterator[ModuleType]:
    """Make an empty module, in which input() fails instead of waiting."""
    before, keyboard = sys.modules.get(name), sys.stdin
    module = sys.modules[name] = ModuleType(name)
    sys.stdin = io.StringIO()
    try:
        yield module
    finally:
        sys.stdin = keyboard
        sys.modules.pop(name, None)
        if before:
            sys.modules[name] = before


def parsed(source: str, filename: str) -> ast.Module:
    """Return the source's tree, and let tracebacks quote its lines."""
    lines = io.StringIO(source, newline=None).readlines()
    linecache.cache[filename] = (len(source), None, lines, filename)
    return ast.parse(source, filename)


def run_program(source: str, module: ModuleType) -> None:
    """Run the source in the module, as it is."""
    exec(compile(parsed(source, FILENAME), FILENAME, "exec"), vars(module))


def run_answer(
    source: str, module: ModuleType, filename: str, clock: Clock
) -> None:
    """Run the source against the clock, and keep the functions it defines.

    So `cost = cost(...)`, which only tries a function out, does not lose it.
    """
    tree, names, functions = parsed(source, filename), vars(module), {}
    add_ticks(tree)
    # The whole is compiled first, for its errors and its __future__ imports.
    flags = compile(tree, filename, "exec").co_flags
    flags &= __future__.annotations.compiler_flag
    names[TICK] = clock.tick
    supplied = dict(names)
    try:
        for statement in tree.body:
            part = ast.Module([statement], [])
            exec(compile(part, filename, "exec", flags), names)
            for name, value in names.items():
                if isfunction(value) and value is not supplied.get(name):
                    functions[name] = value
    finally:
        for name, function in functions.items():
            if not callable(names.get(name)):
                names[name] = function
