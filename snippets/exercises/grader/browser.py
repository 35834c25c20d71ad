"""What the page's worker calls. Requests and answers are JSON."""

import contextlib
import json
import random
import sys

from snippets.exercises import load
from snippets.exercises.grader.check import check
from snippets.exercises.grader.errors import record, setting_hint
from snippets.exercises.grader.running import FILENAME, new_module, run_program
from snippets.locale import Translator, translator


def run(source: str, _: Translator) -> str:
    """Run a program, and return the report of its error if it has one."""
    try:
        with new_module("__main__") as module:
            run_program(source, module)
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            failure = record(error, FILENAME)
            return failure.report + setting_hint(failure, _)
    return ""


def answer(request: str) -> str:
    """Check an exercise's answer, or else run an example."""
    job = json.loads(request)
    _ = translator(job["language"])
    random.seed()  # every run starts from the same copy of the memory
    if name := job.get("exercise"):
        verdict = check(load(name), job["source"], _)
        return json.dumps({"verdict": verdict._asdict()})
    error = run(job["source"], _)
    for stream in filter(None, [sys.__stdout__, sys.__stderr__]):
        with contextlib.suppress(ValueError, OSError):  # closed or full
            stream.flush()
    return json.dumps({"error": error})
