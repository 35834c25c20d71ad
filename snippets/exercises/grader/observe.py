"""Run an answer on the cases and record what it does, without judging it.

Both the task and the record are plain data. So homework can run in a sandbox
that holds no solution, and be judged where the answer cannot reach.
"""

import contextlib
import inspect
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from snippets.exercises.grader import source as sources
from snippets.exercises.grader.errors import Failure, record
from snippets.exercises.grader.exercise import Exercise, Function
from snippets.exercises.grader.running import (
    FILENAME,
    Clock,
    Printed,
    new_module,
    run_answer,
)
from snippets.exercises.grader.values import literal, plain, show

SECONDS = 10


class Task(NamedTuple):
    """What an answer may know of its exercise."""

    function: str
    supplied: str
    cases: list[list[str]]  # the Python for each argument of each call


class Trial(NamedTuple):
    """The outcome of one call."""

    shown: str
    numbers: Any  # the result as floats and lists, if it is made of numbers
    failure: Failure | None
    changed: list[int]  # the positions of the arguments that were changed
    printed: str


class Observation(NamedTuple):
    """All that an answer did. It has no trials if it could not be called."""

    trials: list[Trial]
    failure: Failure | None  # outside the function
    defined: bool
    stopped_at: int  # the line of a loop that ran out of time
    printed: str


def task_of(exercise: Exercise) -> Task:
    """Return an exercise without its solution or anything held out."""
    count = len(exercise.parameters)
    cases = [list(map(literal, case[:count])) for case in exercise.all_cases]
    numpy = sources.IMPORTS["np"] if sources.needs_numpy(exercise) else ""
    supplied = f"{numpy}\n{sources.supplied(exercise)}"
    return Task(exercise.solution.__name__, supplied, cases)


@contextlib.contextmanager
def listening() -> Iterator[Printed]:
    """Collect what is printed, but not warnings, which name other files."""
    printed: Any = Printed()
    with (
        contextlib.redirect_stdout(printed),
        contextlib.redirect_stderr(printed),
        warnings.catch_warnings(action="ignore"),
    ):
        yield printed


def attempt(function: Function, arguments: list[Any], filename: str) -> Trial:
    """Call the function once."""
    before = list(map(literal, arguments))
    shown, numbers, failure, changed = "", None, None, []
    with listening() as printed:
        try:
            result = function(*arguments)
            shown = show(result)
            with contextlib.suppress(TypeError):
                numbers = plain(result)
            after = enumerate(map(literal, arguments))
            changed = [i for i, text in after if text != before[i]]
        except BaseException as error:
            failure = record(error, filename)
    return Trial(shown, numbers, failure, changed, printed.text)


def takes(function: Any, count: int) -> bool:
    """Return whether something can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def observe(
    task: Task, source: str, filename: str = FILENAME, seconds: float = SECONDS
) -> Observation:
    """Run the source, and call the function that it defines on each case."""
    # In a namespace of their own, the supplied functions keep working
    # whatever names the answer takes for itself.
    supplied: dict[str, Any] = {}
    exec(task.supplied, supplied)
    clock, failure, trials = Clock(seconds), None, []
    with new_module("answer") as module, listening() as printed:
        vars(module).update(supplied)
        try:
            run_answer(source, module, filename, clock)
        except BaseException as error:
            failure = record(error, filename)
        function: Any = vars(module).get(task.function)
        for case in task.cases:
            if takes(function, len(case)) and not clock.stopped_at:
                arguments = [eval(text, supplied) for text in case]
                trials.append(attempt(function, arguments, filename))
    return Observation(
        trials, failure, callable(function), clock.stopped_at, printed.text
    )
