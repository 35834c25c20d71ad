"""What an exercise consists of."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from snippets.exercises.grader.draw import Draw

Function = Callable[..., Any]
Edit = dict[str, str]  # text in the solution's body: what replaces it
Mistakes = Mapping[str, Edit | list[Edit]]
SEEDS = range(6)  # one random case for each


def _(english: str) -> str:
    """Mark a text for the catalogue. It is translated when it is shown."""
    return english


class Goal(NamedTuple):
    """What judges an exercise that has many right results."""

    score: Function  # of the result and then the case; lower is better
    limit: float
    missed: str  # what to say, with the fields {score} and {limit}
    advice: str = ""  # added when numbers miss the goal, or are not finite


@dataclass(frozen=True, eq=False)
class Exercise:
    """A function to write, and all that is needed to judge an attempt."""

    solution: Function
    rules: str  # in Markdown
    # The arguments of each call. Only a goal sees any items past those.
    # These come first, so that a failure is shown on one that is easy to read.
    cases: Sequence[tuple[Any, ...]]
    random_case: Callable[[Draw], tuple[Any, ...]]  # makes a further one
    # Each hint, and the edit (or edits) that makes the solution earn it.
    mistakes: Mistakes
    supplied: Sequence[Function] = ()
    # Makes the solution into the code to mend. Without it, the body is blank.
    opening: Edit = field(default_factory=dict)
    goal: Goal | None = None
    loops_allowed: bool = True

    @cached_property
    def all_cases(self) -> list[tuple[Any, ...]]:
        """Return the written cases, and then the random ones."""
        return [*self.cases, *(self.random_case(Draw(seed)) for seed in SEEDS)]

    @property
    def parameters(self) -> list[str]:
        """Return the names of the function's parameters."""
        return list(inspect.signature(self.solution).parameters)
