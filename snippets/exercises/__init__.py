"""The exercises: one module each, with its solution, cases and mistakes."""

from importlib import import_module
from pathlib import Path

from snippets.exercises.grader.exercise import Exercise

NAMES = tuple(
    path.stem for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))
)


def load(name: str) -> Exercise:
    """Return the exercise of that name."""
    if name not in NAMES:
        raise ValueError(
            f"There is no exercise {name!r}. Choose from {', '.join(NAMES)}."
        )
    return import_module(f"{__name__}.{name}").EXERCISE
