"""MkDocs on a copy of the project: edits, faults, and a lack of Java."""

import os
import subprocess
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from benchmarks.build import MKDOCS, copy_project, serve, wait_for
from sitegen.tools import cache_dir

pytestmark = pytest.mark.site
LESSON = r"""# A trial {#trial}

The line $\theta$ gives [[trial_price.price:,]] won.

::: example trial_price

::: exercise predict
    task: Write it.
    hint: Add.
"""
EXAMPLE = """from snippets.one_feature import predict

if __name__ == "__main__":
    price = predict(5000, 1000, 40)
    print(price // 1)
"""
SCRIPT = "snippets/examples/hypothesis/trial_price.py"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A copy that builds two small pages of its own, and shares the cache."""
    monkeypatch.setenv("LINREG_CACHE", str(cache_dir()))
    monkeypatch.setenv("PAGES", "trial other")
    copy_project(folder := tmp_path / "내 강좌")
    for docs in (folder / "docs/ko", folder / "docs/en"):
        (docs / "trial.md").write_text(LESSON, encoding="utf-8")
        (docs / "other.md").write_text("# Other {#other}", encoding="utf-8")
    edit(folder / "mkdocs.yml", "\nnav:", "\nnav:\n  - trial.md\n  - other.md")
    (folder / SCRIPT).write_text(EXAMPLE, encoding="utf-8")
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def build(project, **env):
    done = subprocess.run(
        [*MKDOCS, "build"],
        cwd=project,
        env=os.environ | env,
        capture_output=True,
    )
    return done.returncode, done.stderr.decode(errors="replace")


def test_without_java_the_page_says_so_and_the_build_warns(project):
    edit(project / SCRIPT, "print(price // 1)", "start_spark()")
    _, log = build(project, JAVA_HOME=str(project))
    assert "WARNING -  Spark's examples did not run: install Java 17" in log
    page = project / "site/en/trial/index.html"
    assert "Install Java 17 or 21" in page.read_text(encoding="utf-8")


def test_a_tex_typo_names_the_page(project):
    edit(project / "docs/ko/trial.md", r"$\theta$", r"$\thetta$")
    failed, log = build(project)
    assert failed and "ko/trial.md" in log and r"\thetta" in log


def test_a_broken_example_names_page_example_and_line(project):
    edit(project / SCRIPT, "// 1", "// 0")
    failed, log = build(project)
    assert failed and "trial.md" in log and "trial_price.py:5: print(" in log
    assert "Traceback" not in log


def test_serve_follows_every_kind_of_edit(project):
    steps = [
        ("docs/en/trial.md", "The line", "Our line", "en/trial/", "Our line"),
        (SCRIPT, "5000,", "6000,", "en/trial/", "gives 46,000 won"),
        ("docs/en/trial.md", "A trial", "Renamed", "en/other/", "Renamed"),
        ("docs/assets/css/print.css", "A4", "B5", "other/", "size: B5"),
        (
            "snippets/locale/ko/site.po",
            "이 절의 링크",
            "고리",
            "trial/",
            "고리",
        ),
        # A module that the build has imported, for the exercise's starter.
        (
            "snippets/exercises/grader/source.py",
            "def starter(",
            'starter = lambda *_: "edited = 1"\n\n\ndef unused(',
            "en/trial/trial.ipynb",
            "edited = 1",
        ),
    ]
    with serve(project, dict(os.environ)) as address:
        assert "data-publication=" not in wait_for(
            f"{address}trial/", "45,000"
        )
        for file, old, new, page, text in steps:
            assert text not in wait_for(address + page, "")
            edit(project / file, old, new)
            wait_for(address + page, text, 60)
        # A service worker would go on showing the page before the edit.
        with pytest.raises(HTTPError, match="404"):
            urlopen(f"{address}sw.js")


def test_an_optional_lesson_can_be_left_out_with_its_links_and_slides(project):
    slide = "## {0} {{#{0} minutes=1{1}}}\n\n> Notes\n\n"
    for docs in (project / "docs/ko", project / "docs/en"):
        edit(docs / "other.md", "# Other", "---\noptional: true\n---\n# Other")
        edit(docs / "trial.md", "The line", "[The line](other.md#other)")
        deck = slide.format("kept", "") + slide.format("gone", " lesson=other")
        (docs / "slides/1.md").write_text(deck, encoding="utf-8")
    edit(project / "mkdocs.yml", "  - other.md", "  - More:\n    - other.md")
    edit(project / "mkdocs.yml", '[LEAVE_OUT, ""]', '[LEAVE_OUT, "other"]')
    failed, log = build(project, PAGES="trial other slides/1")
    assert not failed and "other.md" not in log
    site = project / "site/en"
    lesson = (site / "trial/index.html").read_text(encoding="utf-8")
    assert "<p>The line" in lesson and "other/" not in lesson
    assert not (site / "other").exists()
    slides = (site / "slides/1/index.html").read_text(encoding="utf-8")
    assert 'id="kept"' in slides and 'id="gone"' not in slides


def test_a_lesson_of_the_main_path_cannot_be_left_out(project):
    failed, log = build(project, LEAVE_OUT="cost")
    assert failed and "cost, which is no optional lesson" in log


def test_without_pytorch_the_page_says_so(project):
    edit(project / SCRIPT, "from snippets", "import torch\nfrom snippets")
    hide = "import sys; sys.modules['torch'] = None"
    (project / "sitecustomize.py").write_text(hide, encoding="utf-8")
    failed, log = build(project, PYTHONPATH=str(project))
    assert not failed and "PyTorch's examples did not run" in log
    page = (project / "site/en/trial/index.html").read_text(encoding="utf-8")
    assert "PyTorch was not installed" in page
