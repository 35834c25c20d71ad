"""List every exercise and question, for the page `progress` and the menu."""

import json
from pathlib import Path

from sitegen.pages.lesson import Directive, Lesson
from sitegen.tools import CourseError
from snippets.locale import translator

PLACE = "<!-- tasks -->"


def tasks(lesson: Lesson) -> list[Directive]:
    """Return a lesson's exercises and questions, in order."""
    return [d for d in lesson.directives if d.kind in ("exercise", "quiz")]


def item(task: Directive, lesson: Lesson) -> str:
    """Return one task as an item of a list."""
    _ = translator(lesson.language)
    if task.kind == "exercise":
        label, text = f"{_('Exercise')} `{task.name}`", task.options["task"]
    else:
        label, text = _("Check yourself"), task.options["ask"]
    link = f"[{label}]({lesson.path.name}#{task.kind}-{task.name})"
    key = f'{{data-task="{task.kind}:{task.name}"}}'
    return f"- {link}{key} {lesson.fill(text)}\n"


def fill(markdown: str, lessons: list[Lesson]) -> str:
    """Return progress.md with a folded list for each lesson."""
    folds = [
        f'<details class="tasks" data-lesson="{lesson.path.stem}" markdown>\n'
        f"<summary>{lesson.title}</summary>\n\n"
        + "".join(item(task, lesson) for task in tasks(lesson))
        + "\n</details>\n"
        for lesson in filter(tasks, lessons)
    ]
    return markdown.replace(PLACE, "\n".join(folds))


def publish(folder: Path, lessons: list[Lesson]) -> None:
    """Write tasks.json, from which any page can mark what is done."""
    listed = [
        {
            "name": lesson.path.stem,
            "title": lesson.title,
            "tasks": [f"{d.kind}:{d.name}" for d in tasks(lesson)],
        }
        for lesson in filter(tasks, lessons)
    ]
    keys = [key for lesson in listed for key in lesson["tasks"]]
    if twice := [key for key in keys if keys.count(key) > 1]:
        raise CourseError(f"Two tasks would be stored as {twice[0]}.")
    for lesson in lessons[:1]:
        _ = translator(lesson.language)
        texts = {"next": _("Continue"), "done": _("Solved")}
        content = json.dumps({"lessons": listed, "texts": texts})
        (folder / "tasks.json").write_text(content, encoding="utf-8")
