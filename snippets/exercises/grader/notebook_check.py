"""The small checker that a notebook carries, since it cannot import ours."""

import dis
from typing import Any

from snippets.exercises.grader.values import plain, same


def is_right(result: Any, expected: Any, arguments: tuple) -> bool:
    """Compare a result with numbers, a kind of error, or a test."""
    if isinstance(expected, type):
        return isinstance(result, expected)
    try:
        if callable(expected):
            return expected(plain(result), *arguments)
        return same(plain(result), expected)
    except (TypeError, ValueError, IndexError, OverflowError):
        return False


def verdict(function: Any, cases: list[tuple], loops_allowed: bool) -> str:
    """Call the function on each case, and say how it did."""
    for arguments, expected in cases:
        shown = repr(arguments)
        try:
            result = function(*arguments)
        except Exception as error:
            result = error
        if not is_right(result, expected, arguments):
            if result is None:
                return "Your function returns nothing yet."
            if callable(expected) and not isinstance(expected, type):
                return f"This result misses the goal: {result!r:.300}"
            print(f"Input: {shown}")
            print(f"Expected: {expected}")
            return f"Not yet. Your result: {result!r:.300}"
        if repr(arguments) != shown:
            return "Your function changes its arguments. Work on a copy."
    if not loops_allowed and "GET_ITER" in dis.Bytecode(function).dis():
        return "The results are right. Now do it without a loop."
    return "Correct! Every case passes."
