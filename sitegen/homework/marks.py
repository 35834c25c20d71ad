"""Mark each hand-in. A sandbox runs the code; the verdict is made here."""

import os
import re
import threading
from contextlib import closing
from typing import Any, NamedTuple

from tqdm.contrib.concurrent import thread_map

from sitegen.assets import pyodide
from sitegen.homework.handins import HandIn
from sitegen.homework.sandbox import CRASHED, Sandbox, Stopped
from sitegen.tools import ROOT
from snippets.exercises import NAMES, load
from snippets.exercises.grader.check import Verdict, judge
from snippets.exercises.grader.observe import task_of
from snippets.locale import Translator

WORKERS = min(os.cpu_count() or 1, 4)  # each student may take 1.5 GB
MAX_STOPS = 3  # timeouts or crashes, before other versions go untried
GRADER_LOCK = threading.Lock()  # the grader serves one thread at a time


class Mark(NamedTuple):
    """The verdict on one exercise, and the code that it is about."""

    verdict: Verdict
    code: str
    note: str = ""  # for the teacher


Marks = dict[str, Mark]  # by exercise


def in_course_order(names: list[str]) -> list[str]:
    """Return some exercises in the order in which the lessons set them."""
    menu = (ROOT / "mkdocs.yml").read_text("utf-8").partition("\nnav:")[2]
    order = []
    for page in re.findall(r"(?m)^[^#\n]* (\S+\.md)$", menu):
        text = (ROOT / "docs" / "en" / page).read_text("utf-8")
        order += re.findall(r"::: exercise (\w+)", text)
    return [name for name in dict.fromkeys([*order, *NAMES]) if name in names]


def versions(entry: Any) -> list[str]:
    """Return the code to try, likeliest first. Raise TypeError if damaged."""
    entry = {**entry}  # raises unless it is a dictionary
    found = [entry.get("passed", ""), entry.get("code", "")]
    if entry.get("solved"):  # Reset puts code aside, even code that passed
        found += entry.get("aside", [])
    return [code for code in dict.fromkeys(found) if str.strip(code)]


def mark_code(name: str, code: str, sandbox: Sandbox, _: Translator) -> Mark:
    """Return the mark for one piece of code."""
    with GRADER_LOCK:
        exercise = load(name)
        task = task_of(exercise)
    try:
        seen = sandbox.observe(task, code)
        with GRADER_LOCK:
            return Mark(judge(exercise, code, seen, _), code)
    except (Stopped, ValueError, IndexError, OverflowError) as error:
        reason = _(str(error) if isinstance(error, Stopped) else CRASHED)
        return Mark(Verdict(False, [reason], {}), code, reason)


def mark_entry(
    name: str, entry: Any, sandbox: Sandbox, _: Translator
) -> Mark | None:
    """Return the mark of the first version that passes, or of the first."""
    try:
        codes = versions(entry)
    except TypeError:
        reason = _("The saved answer is damaged.")
        return Mark(Verdict(False, [reason], {}), "", reason)
    failed: list[Mark] = []
    for code in codes:
        mark = mark_code(name, code, sandbox, _)
        if mark.verdict.passed:
            return mark
        failed.append(mark)
        if sum(bool(mark.note) for mark in failed) == MAX_STOPS:
            break
    if failed and entry.get("solved") and not failed[0].note:
        note = _("Saved as solved, but none of the saved code passes.")
        return failed[0]._replace(note=note)
    return failed[0] if failed else None


def mark_all(
    handins: list[HandIn], names: list[str], _: Translator
) -> list[Marks]:
    """Return each student's marks for those of the exercises answered."""
    (wheel,) = pyodide.runtime().glob("*.whl")
    checker = pyodide.checker()

    def mark_student(handin: HandIn) -> Marks:
        marks = {}
        with closing(Sandbox(wheel, checker)) as sandbox:
            for name in names:
                entry = handin.entries.get(f"exercise:{name}", {})
                if mark := mark_entry(name, entry, sandbox, _):
                    marks[name] = mark
        return marks

    return thread_map(mark_student, handins, max_workers=WORKERS)
