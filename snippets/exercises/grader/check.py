"""Judge an answer. The page, the terminal and homework all come here."""

import math
import textwrap
from typing import NamedTuple

from snippets.exercises.grader.diagnose import (
    agrees,
    form_hint,
    mistake_hint,
    trials_of,
)
from snippets.exercises.grader.errors import error_hint
from snippets.exercises.grader.exercise import Exercise, Goal
from snippets.exercises.grader.observe import (
    SECONDS,
    Observation,
    Trial,
    observe,
    task_of,
)
from snippets.exercises.grader.reading import (
    imports_solutions,
    is_blank,
    loop_line,
)
from snippets.exercises.grader.running import FILENAME
from snippets.exercises.grader.source import edited
from snippets.exercises.grader.values import literal, shape
from snippets.locale import Translator


class Verdict(NamedTuple):
    """Whether an answer passed, what to tell its author, and the evidence."""

    passed: bool
    messages: list[str]
    details: dict[str, str]  # label: text for a fixed-width font

    def as_text(self) -> str:
        """Return the verdict for a terminal or a text file."""
        details = [
            f"{label}:\n{textwrap.indent(text.rstrip(), '    ')}"
            for label, text in self.details.items()
        ]
        return "\n\n".join([*self.messages, *details])


def obstacle(
    exercise: Exercise, source: str, seen: Observation, _: Translator
) -> str:
    """Return why there are no results to judge, if there are none."""
    name = exercise.solution.__name__
    call = f"{name}({', '.join(exercise.parameters)})"
    if imports_solutions(source):
        return _(
            "Your code imports from snippets.exercises, which holds the "
            "solutions. Write the function yourself."
        )
    if seen.stopped_at:
        return _(
            "Your code ran out of time in the loop at line {line}. Does that "
            "loop, or one around it, ever end?"
        ).format(line=seen.stopped_at)
    if len(seen.trials) == len(exercise.all_cases):
        if not is_blank(source, name):
            return ""
        return _(
            "Your function returns nothing yet. Write its body in place of "
            "the three dots, and end it with return."
        )
    if seen.failure:
        return error_hint(seen.failure, _)
    if seen.defined:
        return _(
            "The check calls {call}, but your function takes other "
            "parameters. Keep the ones that the starter gave it."
        ).format(call=call)
    return _(
        "The check calls {call}, but your code has no function of that name. "
        "Keep the name that the starter gave it."
    ).format(call=call)


def shortfall(goal: Goal, case: tuple, trial: Trial, _: Translator) -> str:
    """Return how far a result is from its goal, unless it reaches it."""
    try:
        score = goal.score(trial.numbers, *case)
    except OverflowError:
        score = math.inf
    if score <= goal.limit:
        return ""
    return _(goal.missed).format(score=score, limit=goal.limit)


def fault(
    exercise: Exercise, case: tuple, trial: Trial, right: Trial, _: Translator
) -> str:
    """Return what is wrong with one call, if anything is."""
    if not exercise.goal:
        if agrees(trial, right):
            return ""
        return form_hint(trial, right, _) or (
            _(
                "Not yet. In the case below, your result is not the expected "
                "one."
            )
        )
    goal = exercise.goal
    hint = form_hint(trial, right, _) or shortfall(goal, case, trial, _)
    has_numbers = trial.numbers is not None
    in_shape = has_numbers and shape(trial.numbers) == shape(right.numbers)
    if hint and in_shape and goal.advice:
        return f"{hint} {_(goal.advice)}"
    return hint


def evidence(
    exercise: Exercise, case: tuple, trial: Trial, right: Trial, _: Translator
) -> dict[str, str]:
    """Return a call's input, and what it should give and gave."""

    def brief(text: str) -> str:
        return textwrap.shorten(text, 320, placeholder=" ...")

    named = zip(exercise.parameters, map(literal, case))
    details = {_("Input"): "\n".join(f"{k} = {brief(v)}" for k, v in named)}
    expected = right.failure.kinds[0] if right.failure else brief(right.shown)
    if not exercise.goal:
        details[_("Expected")] = expected
    elif form_hint(trial, right, _):
        details[_("One right result")] = expected
    result = trial.failure.report if trial.failure else brief(trial.shown)
    return details | {_("Your result"): result}


def broken_rule(
    exercise: Exercise, source: str, trials: list[Trial], _: Translator
) -> str:
    """Return the rule that an answer with right results breaks, if any."""
    if changed := [i for trial in trials for i in trial.changed]:
        return _(
            "The results are right, but your function changes its argument "
            "{name}, which the caller still needs. Work on a copy, or build a "
            "new list or array."
        ).format(name=exercise.parameters[changed[0]])
    name = exercise.solution.__name__
    if not exercise.loops_allowed and (line := loop_line(source, name)):
        return _(
            "The results are right, but line {line} loops in Python. Use "
            "operations on whole arrays instead."
        ).format(line=line)
    return ""


def judge_trials(
    exercise: Exercise, source: str, trials: list[Trial], _: Translator
) -> tuple[Verdict, Trial]:
    """Return the verdict on the calls, and the call that it is about."""
    expected = trials_of(exercise, edited(exercise, {}))
    calls = zip(exercise.all_cases, trials, expected)
    # An error says more than a wrong number, so such a call is shown first.
    for case, trial, right in sorted(calls, key=lambda c: not c[1].failure):
        if hint := fault(exercise, case, trial, right, _):
            hint = mistake_hint(exercise, trials, expected, _) or hint
            details = evidence(exercise, case, trial, right, _)
            return Verdict(False, [hint], details), trial
    if hint := broken_rule(exercise, source, trials, _):
        return Verdict(False, [hint], {}), trials[0]
    praise = _("Correct! Your function passes {count} of {count} cases.")
    return Verdict(True, [praise.format(count=len(trials))], {}), trials[0]


def judge(
    exercise: Exercise, source: str, seen: Observation, _: Translator
) -> Verdict:
    """Return the verdict on what an answer was seen to do."""
    printed = seen.printed
    if hint := obstacle(exercise, source, seen, _):
        verdict = Verdict(False, [hint], {})
    else:
        verdict, trial = judge_trials(exercise, source, seen.trials, _)
        printed += trial.printed
    if seen.failure and not seen.stopped_at:
        # A line that only tries the function out does not make it wrong.
        label = _("Error outside the function")
        verdict.details[label if seen.trials else _("Error")] = (
            seen.failure.report
        )
    if printed:
        verdict.details[_("Printed")] = printed
    return verdict


def check(
    exercise: Exercise,
    source: str,
    _: Translator,
    filename: str = FILENAME,
    seconds: float = SECONDS,
) -> Verdict:
    """Run the source, and judge the function that it defines."""
    seen = observe(task_of(exercise), source, filename, seconds)
    return judge(exercise, source, seen, _)
