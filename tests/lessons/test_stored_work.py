"""A file of right answers that an earlier release saved is still right."""

import json

import pytest

from sitegen.pages import quiz
from sitegen.pages.lesson import Directive, Lesson, parse
from sitegen.programs.examples import run_examples
from snippets.exercises import load
from snippets.exercises.grader.check import check
from tests.support.paths import ROOT

SAVED = json.loads((ROOT / "tests/support/saved-version-1.json").read_bytes())


def stored(kind):
    return {
        key.removeprefix(f"{kind}:"): entry
        for key, entry in SAVED["entries"].items()
        if key.startswith(f"{kind}:")
    }


def test_each_stored_exercise_passes():
    answers = stored("exercise")
    failed = [
        name
        for name, entry in answers.items()
        if not check(load(name), entry["code"], str).passed
    ]
    assert len(answers) == 35 and failed == []


@pytest.mark.parametrize("language", ["ko", "en"])
def test_each_stored_answer_to_a_question_is_right(language, java):
    questions = {}
    for path in (ROOT / "docs" / language).glob("*.md"):
        lesson = Lesson(path, language)
        run_examples(lesson.examples.values())
        for block in parse(lesson.fill(path.read_text(encoding="utf-8"))):
            if isinstance(block, Directive) and block.kind == "quiz":
                questions[block.name] = quiz.read(block)
    answers = stored("quiz")
    assert len(answers) == 63
    for name, entry in answers.items():
        question = questions[name]
        if question.typed:
            miss = abs(float(entry["answer"]) - question.key.value)
            assert miss <= question.key.within, name
        else:
            assert question.answers[int(entry["answer"])].right, name
