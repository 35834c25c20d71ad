"""Grade a folder: write the table of marks, the feedback and a summary."""

import csv
import io
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sitegen.homework.handins import HandIn, one_line, read
from sitegen.homework.marks import Marks, in_course_order, mark_all
from snippets.locale import Translator

FEEDBACK = "-feedback.txt"  # how the name of a student's feedback ends


def notes(
    handin: HandIn, marks: Marks, handins: list[HandIn], _: Translator
) -> Iterator[str]:
    """Yield what a teacher should know of one row."""
    name = handin.name.casefold()
    others = [other for other in handins if other is not handin]
    files = ", ".join(o.file for o in others if o.name.casefold() == name)
    if handin.error or not name:
        yield handin.error or _("The file has no name in it.")
    if name and files:
        yield _("Duplicate name: it is also in {files}.").format(files=files)
    for exercise, mark in marks.items():
        if mark.note:
            yield f"{exercise}: {mark.note}"


def as_text(cell: str) -> str:
    """Return a cell that no spreadsheet reads as a formula or a date."""
    return cell if not cell or cell[0].isalpha() else f"'{cell}"


def feedback(
    handin: HandIn, marks: Marks, names: list[str], _: Translator
) -> str:
    """Return what one student is told: each verdict, and its code."""
    n = sum(mark.verdict.passed for mark in marks.values())
    score = _("Passed: {count} of {total}").format(count=n, total=len(names))
    blocks = [f"{handin.name} ({handin.file})".strip(), handin.error or score]
    for name in [] if handin.error else names:
        blocks.append(f"== {name} ==")
        if name in marks:
            code = textwrap.indent(marks[name].code.rstrip(), "    ")
            blocks += [marks[name].verdict.as_text(), f"{_('Code')}:\n{code}"]
        else:
            blocks.append(_("No answer was handed in."))
    return "\n\n".join(blocks) + "\n"


def feedback_file(handin: HandIn, taken: Counter[str]) -> str:
    """Return a safe file name for a student, numbered if it is taken."""
    stem = re.sub(r"\W+", "_", handin.name or handin.file)[:50]
    taken[stem.casefold()] += 1
    count = taken[stem.casefold()]
    return stem + (f"-{count}" if count > 1 else "") + FEEDBACK


def print_mistakes(results: list[Marks], _: Translator) -> None:
    """Print the ten hints that were given most."""
    mistakes = Counter(
        f"{name}: {one_line(mark.verdict.messages[0])}"
        for marks in results
        for name, mark in marks.items()
        if not mark.verdict.passed
    )
    if mistakes:
        print("\n" + _("The commonest mistakes, with the number of students:"))
    for mistake, count in mistakes.most_common(10):
        print(f"{count:4}  {mistake}")


def find(source: Path, output: Path, _: Translator) -> list[HandIn]:
    """Return the hand-ins in one file, or in a folder at any depth."""
    folder = source if source.is_dir() else source.parent
    handins: list[HandIn] = []
    for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
        name = path.relative_to(folder).as_posix()
        ours = path.resolve() == output.resolve() or path.match(f"*{FEEDBACK}")
        if path.is_file() and not ours:
            handins += read(name, partial(path.open, "rb"), _)
    return handins


def grade(
    source: Path,
    output: Path,
    names: list[str],
    feedback_dir: Path | None,
    _: Translator,
) -> None:
    """Mark some exercises in every hand-in, and report on them."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may lack Hangul
        sys.stdout.reconfigure(errors="backslashreplace")
    if output.suffix.lower() != ".csv":
        error = _("The marks go in a .csv file, not in {path}.")
        sys.exit(error.format(path=output))
    if not (handins := find(source, output, _)):
        sys.exit(_("There are no hand-ins at {path}.").format(path=source))
    # What cannot be written should fail now, and not after minutes.
    if feedback_dir:
        feedback_dir.mkdir(parents=True, exist_ok=True)
    output.open("ab").close()
    names = in_course_order(names)
    results = mark_all(handins, names, _)
    taken: Counter[str] = Counter()
    # Excel reads UTF-8 only after a byte order mark.
    with output.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        table.writerow(["name", "file", "total", *names, "notes"])
        for handin, marks in zip(handins, results):
            note = " ".join(notes(handin, marks, handins, _))
            points = {n: int(mark.verdict.passed) for n, mark in marks.items()}
            row: list[str | int] = [as_text(handin.name), as_text(handin.file)]
            row.append("" if handin.error else sum(points.values()))
            table.writerow([*row, *(points.get(n, "") for n in names), note])
            if note:
                print(f"{handin.file}: {note}")
            if feedback_dir:
                path = feedback_dir / feedback_file(handin, taken)
                text = feedback(handin, marks, names, _)
                path.write_text(text, "utf-8", errors="replace")
    done = _("Wrote {path}. Hand-ins: {count}.")
    print(done.format(path=output, count=len(handins)))
    print_mistakes(results, _)
