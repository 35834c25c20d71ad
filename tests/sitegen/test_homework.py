"""`linreg-course grade` marks every row by itself, and trusts no hand-in."""

import contextlib
import csv
import io
import json
import socket
import sys
import unicodedata
import zipfile
from html import escape
from pathlib import PureWindowsPath

import pytest

from sitegen import command
from sitegen.homework import sandbox
from snippets.exercises import NAMES
from tests.support.grading import completed, solution

# Python can reach JavaScript, so only Deno's permissions stand in the way.
JAVASCRIPT = """\
from pyodide.ffi import to_js
js = lambda code: to_js([]).constructor.constructor(code)()
"""


WRONG = "def predict(theta0, theta1, x): return theta1 * x"
WRITES = "open('left', 'w').close()\nopen('/tmp/left', 'w').close()\n"
FINDS_NONE = "open('left', 'x').close()\nopen('/tmp/left', 'x').close()\n"
WEEK = {
    "predict": {"code": WRONG, "passed": solution("predict"), "solved": True},
    "line_through": {
        "solved": True,
        "aside": ["1 +", solution("line_through")],
    },
    "cost": "from snippets.one_feature import predict\n" + solution("cost"),
    "absolute_cost": WRITES + solution("absolute_cost"),
    "gradient": FINDS_NONE + solution("gradient"),
    "one_step": {"aside": [solution("one_step")]},  # given up, never checked
    "descend": {"code": "", "passed": "descend = 1", "solved": True},
    "nudge": {"code": 7},
}


def denied(attempt):
    """Return a line that raises unless Deno refuses the attempt."""
    code = f"try {{ {attempt} }} catch (error) {{ return error.name }}"
    return f"assert js({code!r}) == 'NotCapable'\n"


def saved(name, answers=(), **changes):
    entries = {
        f"exercise:{exercise}": work
        if isinstance(work, dict)
        else {"code": work}
        for exercise, work in dict(answers).items()
    }
    whole = {"format": "linreg-course", "version": 1, "entries": entries}
    return json.dumps(whole | {"name": name} | changes, ensure_ascii=False)


def grade(folder, *options):
    """Run the command, and return the rows by file and what it printed."""
    output = (folder if folder.is_dir() else folder.parent) / "marks.csv"
    printed = io.StringIO()
    arguments = ["", "grade", str(folder), "-o", str(output), "--lang", "en"]
    with (
        pytest.MonkeyPatch.context() as patch,
        contextlib.redirect_stdout(printed),
    ):
        patch.setattr(sys, "argv", [*arguments, *options])
        patch.setattr(sys, "dont_write_bytecode", sys.dont_write_bytecode)
        patch.setattr(sandbox, "SECONDS", 3)
        patch.setattr(sandbox, "MAX_MEMORY", 900_000_000)
        assert command.main() == 0
    with output.open(encoding="utf-8-sig", newline="") as file:
        rows = {row["file"]: row for row in csv.DictReader(file)}
    return rows, printed.getvalue()


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """One class, since each student's Python takes seconds to start."""
    folder = tmp_path_factory.mktemp("제출, 1반")
    secret, planted = folder / ".secret", folder / ".planted"
    secret.write_text("the lecturer's", encoding="utf-8")
    server = socket.create_server(("127.0.0.1", 0))
    port = server.getsockname()[1]
    twice = completed("numpy_cost", "return np.mean((X @ theta - y) ** 2)")
    verdict = json.dumps({"verdict": {"passed": True}, "passed": True})
    attempts = [
        f"Deno.readFileSync({json.dumps(str(secret))})",
        f"Deno.writeTextFileSync({json.dumps(str(planted))}, '')",
        "Deno.readFileSync(Deno.args[3])",  # the archive of solutions
        "Deno.env.get('TMPDIR')",
        f"new Deno.Command({json.dumps(sys.executable)}).outputSync()",
        "Deno.listen({hostname: '127.0.0.1', port: 0})",
    ]
    fetch = f"fetch('http://127.0.0.1:{port}/').catch(() => 0)"
    probe = JAVASCRIPT + "".join(map(denied, attempts)) + f"js({fetch!r})\n"
    cheat = {
        "clean_rows": probe + solution("clean_rows"),
        "numpy_cost": twice,
        "best_line": "from snippets.exercises.best_line import best_line",
        "unscale": completed("unscale", f"print({verdict!r})\nreturn True"),
        "coverage": "import math\nmath.isclose = lambda *a, **k: True\n"
        + completed("coverage", "return y[0]"),
        "logistic_gradient": f"{JAVASCRIPT}js('console.log(`{verdict}`)')",
    }
    stuck = {
        "predict": "while True:\n    try: pass\n    except: pass",
        "cost": "import itertools\nsum(itertools.count())",
        "gradient": "for name in 'abcdefghijkl':\n"
        "    open(name, 'wb').write(b'1' * 100_000_000)",
        "one_step": "hoard = bytes(1_000_000_000)",
        "absolute_cost": "while True: pass",
        "descend": "import time\ntime.sleep(2)\n" + solution("descend"),
        "numpy_cost": twice,
    }
    files = {
        "cheat.json": saved("Cheat", cheat),
        "full.json": saved("김하나", {name: solution(name) for name in NAMES}),
        "stuck.json": saved("Stuck", stuck),
        "week.json": saved("Week", WEEK),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    with server:
        rows, printed = grade(folder, "--feedback", str(folder / "back"))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert not planted.exists()
    return rows, printed, folder / "back"


@pytest.mark.slow
def test_a_full_hand_in_gets_full_marks_whatever_the_others_do(graded):
    row = graded[0]["full.json"]
    assert row == {
        "name": "김하나",
        "file": "full.json",
        "total": str(len(NAMES)),
        **dict.fromkeys(NAMES, "1"),
        "notes": "",
    }


@pytest.mark.slow
def test_an_answer_reaches_no_file_program_or_network(graded):
    # Its function is defined only after every attempt has been refused.
    assert graded[0]["cheat.json"]["clean_rows"] == "1"


@pytest.mark.slow
def test_an_answer_cannot_award_itself_a_pass(graded):
    row = graded[0]["cheat.json"]
    for name in ("best_line", "unscale", "coverage", "logistic_gradient"):
        assert row[name] == "0", name


@pytest.mark.slow
def test_running_out_of_time_or_memory_spoils_only_that_answer(graded):
    row = graded[0]["stuck.json"]
    assert (row["total"], row["descend"], row["nudge"]) == ("1", "1", "")
    assert (row["one_step"], row["notes"].count(":")) == ("0", 4)
    for name in ("predict", "cost", "absolute_cost"):
        assert f"{name}: It ran out of time." in row["notes"]
    assert "gradient: It ran out of memory." in row["notes"]


@pytest.mark.slow
def test_what_passed_check_gets_its_mark_whatever_else_is_saved(graded):
    row = graded[0]["week.json"]
    assert [row[name] for name in WEEK] == [*"11111", "", "0", "0"]
    assert row["total"] == "5"
    assert "descend: Saved as solved, but none" in row["notes"]
    assert "nudge: The saved answer is damaged." in row["notes"]


@pytest.mark.slow
def test_feedback_holds_each_hint_with_its_case_and_code(graded):
    files = {p.name: p.read_text("utf-8") for p in graded[2].iterdir()}
    names = ["Cheat", "김하나", "Stuck", "Week"]
    assert set(files) == {f"{name}-feedback.txt" for name in names}
    part = files["Stuck-feedback.txt"].split("== numpy_cost ==")[1]
    hint, case, *_, code = part.split("\n== ")[0].strip().split("\n\n")
    assert hint.startswith("Your cost is exactly twice too large.")
    assert "theta = np.array([5000.0, 1000.0])" in case
    assert "return np.mean((X @ theta - y) ** 2)" in code


@pytest.mark.slow
def test_only_the_weeks_exercises_count_in_the_courses_order(tmp_path):
    answers = {"predict": WRONG, "cost": solution("cost")}
    answers["numpy_cost"] = solution("numpy_cost")
    (tmp_path / "a.json").write_text(saved("A", answers), encoding="utf-8")
    options = ["--only", "gradient", "cost", "predict", "--lang", "ko"]
    rows, _ = grade(tmp_path, *options, "--feedback", str(tmp_path))
    assert list(rows["a.json"].items())[2:-1] == [
        ("total", "1"),
        ("predict", "0"),
        ("cost", "1"),
        ("gradient", ""),
    ]
    text = (tmp_path / "A-feedback.txt").read_text("utf-8")
    assert "3문제 중 1문제" in text and "절편" in text
    assert "numpy_cost" not in text


@pytest.mark.slow
def test_the_commonest_mistake_comes_first(graded):
    first = graded[1].partition("number of students:\n")[2]
    assert first.startswith("   2  numpy_cost: Your cost is exactly twice")


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        (saved("A")[:-5], "not valid JSON"),
        ("", "not saved by this course"),
        ("[" * 100_000, "not saved by this course"),
        (" " * 20_000_001, "over 20 MB"),
        ("[1]", "not saved by this course"),
        (saved("A", version=2), "not in version 1"),
        (saved("A", entries=[]), "damaged at entries"),
    ],
    ids=range(7),
)
def test_a_damaged_file_spoils_only_its_row(content, phrase, tmp_path):
    (tmp_path / "bad.json").write_text(content, encoding="utf-8")
    entries = {
        "exercise:cost": {"solved": True},
        "quiz:q": {},
        "exercise:x": 1,
    }
    good = saved("B", entries=entries)
    (tmp_path / "good.json").write_text(good, encoding="utf-16")
    rows, printed = grade(tmp_path)
    assert phrase in rows["bad.json"]["notes"] and phrase in printed
    assert rows["bad.json"]["total"] == ""
    assert (rows["good.json"]["total"], rows["good.json"]["notes"]) == (
        "0",
        "",
    )


def test_names_stay_text_and_duplicates_are_pointed_out(tmp_path):
    names = {
        "a": ("=1+1", "'=1+1"),
        "b": ("\t@SUM(A1)", "'@SUM(A1)"),
        "c": ("0020261234", "'0020261234"),
        "d": ('Kim, "J"\n\x1b[2J', 'Kim, "J" [2J'),
        "e": ("이두리", "이두리"),
        "late/e": (unicodedata.normalize("NFD", " 이두리"), "이두리"),
        "f": (None, ""),
    }
    (tmp_path / "late").mkdir()
    for file, (name, _) in names.items():
        (tmp_path / f"{file}.json").write_text(saved(name), encoding="utf-8")
    back = tmp_path / "back"
    grade(tmp_path, "--feedback", str(back))
    assert len(list(back.glob("*-feedback.txt"))) == len(names)
    rows, _ = grade(tmp_path, "--lang", "ko")
    assert len(rows) == len(names)  # its own files are no hand-ins
    assert {f: rows[f"{f}.json"]["name"] for f in names} == {
        file: shown for file, (_, shown) in names.items()
    }
    noted = {file: row["notes"] for file, row in rows.items() if row["notes"]}
    assert set(noted) == {"e.json", "late/e.json", "f.json"}
    assert "이름 중복: late/e.json" in noted["e.json"]
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def test_every_file_that_a_platform_delivers_gets_a_row(tmp_path):
    def pasted(name):
        return json.dumps(
            json.loads(saved(name)), indent=1, ensure_ascii=False
        )

    box = escape(pasted("Box & Co")).replace("\n ", "<br>&nbsp;")
    files = {
        "a/work.json.txt": saved("Text"),
        "b/onlinetext.html": f"<html><body><p>{box}</p></body></html>",
        "c.txt": f"과제입니다.\r\n{pasted('박세나')}\r\n끝.".encode("cp949"),
        "d.zip": zipped({"inner.json": saved("Inner")}),
        "e.txt": pasted("Chat").replace("\n ", "\n\xa0"),
        "XXXXXX.json": saved("Windows"),
        "f.pdf": bytes(range(256)),
        "g.zip": b"PK cut short",
        "h.zip": zipped({}),
        "__MACOSX/a/._work.json.txt": b"\0",
    }
    archive = zipped(files).replace(b"XXXXXX", "김하나".encode("cp949"))
    (tmp_path / "class.zip").write_bytes(archive)
    rows, _ = grade(tmp_path / "class.zip")
    assert rows == grade(tmp_path)[0]
    found = {
        file.removeprefix("class.zip/"): row["notes"] or row["name"]
        for file, row in rows.items()
    }
    assert found == {
        "a/work.json.txt": "Text",
        "b/onlinetext.html": "Box & Co",
        "c.txt": "박세나",
        "d.zip/inner.json": "Inner",
        "e.txt": "Chat",
        "김하나.json": "Windows",
        "f.pdf": "The file was not saved by this course.",
        "g.zip": "The file cannot be opened: File is not a zip file",
        "h.zip": "The archive is empty.",
    }


def test_texts_pasted_into_one_file_get_a_row_each(tmp_path):
    (tmp_path / "all.txt").write_text(f"{saved('A')}\n{saved('B')}", "utf-8")
    grade(tmp_path)
    lines = (tmp_path / "marks.csv").read_text("utf-8").splitlines()
    assert [line.split(",")[0] for line in lines[1:]] == ['"A"', '"B"']


def test_pyodide_is_given_windows_paths_with_forward_slashes():
    wheel = PureWindowsPath(r"C:\Users\Kim\cache\numpy.whl")
    assert sandbox.command(wheel, PureWindowsPath(r"C:\t\c.zip"))[-3:] == [
        "C:/Users/Kim/cache",
        "C:/Users/Kim/cache/numpy.whl",
        "C:/t/c.zip",
    ]


def test_a_wrong_folder_name_or_output_is_refused(tmp_path, capsys):
    for folder in (tmp_path / "missing", tmp_path):
        with pytest.raises(SystemExit, match="no hand-ins"):
            grade(folder)
    with pytest.raises(SystemExit):
        grade(tmp_path, "--only", "cots")
    assert "'cots'" in capsys.readouterr().err
    handin = tmp_path / "a.json"
    handin.write_text(saved("A"), encoding="utf-8")
    with pytest.raises(SystemExit, match="go in a .csv file"):
        grade(tmp_path, "-o", str(handin))
    assert handin.read_text(encoding="utf-8") == saved("A")
