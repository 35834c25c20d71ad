"""`python -m snippets.exercises` prints a starter and checks a file."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from snippets.exercises import load
from snippets.exercises.__main__ import main
from snippets.exercises.grader.source import edited, starter
from snippets.locale import translator


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_is_checked_however_it_was_saved(
    encoding, newline, tmp_path, capsys
):
    path = tmp_path / "내 답.py"
    for name in ("predict", "numpy_cost", "one_hot"):
        source = edited(load(name), {}, translator("ko"))
        path.write_text(source, encoding=encoding, newline=newline)
        assert main([name, str(path), "--lang", "ko"]) == 0
        assert "정답입니다" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "content", "phrase"),
    [
        ("missing.py", None, "Cannot open"),
        ("huge.py", b"#" * 1_000_001, "over 1 MB"),
        ("image.py", bytes(range(256)), "not Python source"),
        ("lesson.ipynb", b'{"cells": []}', "not Python source"),
    ],
    ids=range(4),
)
def test_a_file_that_is_no_answer_is_refused(
    name, content, phrase, tmp_path, capsys
):
    if content:
        (tmp_path / name).write_bytes(content)
    assert main(["cost", str(tmp_path / name)]) == 2
    message = capsys.readouterr().err
    assert phrase in message and name in message


def test_the_terminal_works_on_a_korean_console_without_numpy(tmp_path):
    (tmp_path / "numpy.py").write_text("raise ImportError", encoding="utf-8")
    env = {"PYTHONPATH": str(tmp_path), "PYTHONIOENCODING": "cp949"}

    def command(*arguments):
        return subprocess.run(
            [sys.executable, "-m", "snippets.exercises", *arguments],
            cwd=Path(__file__).parents[3],
            env=os.environ | env,
            capture_output=True,
        )

    path = tmp_path / "answer.py"
    for name in ("descend", "predict_row"):
        path.write_bytes(command(name, "--lang", "ko").stdout)
        saved, exercise = path.read_text(encoding="utf-8"), load(name)
        assert saved.endswith(starter(exercise, translator("ko")))
        assert saved.startswith("# ")
        assert all(f"def {f.__name__}(" in saved for f in exercise.supplied)
        done = command(name, "--lang", "ko", path)
        assert done.returncode == 1
        assert "반환하지 않습니다" in done.stdout.decode("cp949")
