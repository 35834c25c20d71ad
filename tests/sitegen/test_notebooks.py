"""Every lesson's notebook runs by itself, and reads well in Jupyter."""

import ast
import os
import re
from importlib.util import find_spec

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert.filters import markdown2html

from sitegen.pages import jupyter_markdown, notebook
from sitegen.pages.lesson import Directive, Lesson
from sitegen.programs.examples import Example
from sitegen.programs.runner import needs_spark, needs_torch
from tests.support.code import Mask
from tests.support.kernels import code_cells, printed, run_all, shown
from tests.support.learner import run_apart
from tests.support.paths import ROOT

CHECK = re.compile(r"^check_(\w+)\(\w+\)$", re.M)
DOCS = ROOT / "docs"
NAMES = [
    path.stem
    for path in sorted(DOCS.glob("ko/*.md"))
    if path.stem in os.environ.get("PAGES", path.stem).split()
    and notebook.has_code(Lesson(path, "en"))
]


def statements(source):
    """Return a cell's code, apart from its words and its search for a font."""
    imports = (ast.Import, ast.ImportFrom)
    body = Mask().visit(ast.parse(source)).body
    texts = [ast.dump(s) for s in body if not isinstance(s, imports)]
    return [text for text in texts if "korean_fonts" not in text]


def read(site, name, language):
    folder = site / name if language == "ko" else site / "en" / name
    return nbformat.read(folder / f"{name}.ipynb", as_version=4)


@pytest.mark.parametrize("spark", [False, True])
def test_korean_notebooks_print_what_they_store(
    site, tmp_path, request, spark
):
    if spark:
        request.getfixturevalue("java")
    books = {name: code_cells(read(site, name, "ko")) for name in NAMES}
    sources = {n: [c.source for c in cells] for n, cells in books.items()}
    names = [n for n in NAMES if needs_spark("".join(sources[n])) == spark]
    if not find_spec("torch"):
        names = [n for n in names if not needs_torch("".join(sources[n]))]
    # One shows Java failing to start, so it goes before any has started.
    names.sort(key=lambda n: "JAVA_HOME" not in "".join(sources[n]))
    # No files are supplied, since a notebook brings its own.
    results = run_apart([(sources[n], []) for n in names], tmp_path, spark)
    assert results or "PAGES" in os.environ
    for name, ran in zip(names, results, strict=True):
        assert ("Java 17" in read(site, name, "ko").cells[0].source) >= spark
        for cell, (text, figures) in zip(books[name], ran, strict=True):
            if CHECK.search(cell.source):  # on a starter, so it objects
                assert text and not re.search("NameError|정답", text), name
            else:
                assert (text, figures) == (printed(cell), shown(cell)), name


def solutions_in(book):
    """Return the code of each exercise's folded solution."""
    prose = "".join(c.source for c in book.cells if c.cell_type == "markdown")
    return re.findall(r"(?s)Solution</summary>\s*```python\n(.*?)```", prose)


def test_a_notebook_runs_in_jupyter_and_checks_an_answer(site, tmp_path):
    book = read(site, "hypothesis", "en")
    stored = code_cells(book)
    sources = [cell.source for cell in stored] + solutions_in(book)[:1]
    *cells, solved = run_all(sources, tmp_path)
    assert list(map(shown, cells)) == list(map(shown, stored))
    assert "Correct" in printed(solved)


def test_after_run_all_each_verdict_is_on_its_own_cell(site, tmp_path):
    jobs, counts = [], []
    for name in NAMES:
        book = read(site, name, "en")
        sources = [cell.source for cell in code_cells(book)]
        starters, solutions = (
            [*filter(CHECK.search, sources)],
            solutions_in(book),
        )
        assert len(starters) == len(solutions)
        if starters and not re.search("pyspark|torch", "".join(sources)):
            jobs.append((sources + solutions + starters, []))
            counts.append(len(starters))
    assert jobs
    for ran, count in zip(run_apart(jobs, tmp_path, False), counts):
        passes = ["Correct!" in text for text, _ in ran[-2 * count :]]
        assert passes == [True] * count + [False] * count


def test_only_a_korean_notebook_says_how_to_get_a_font(site):
    korean, english = (read(site, "cost", x).cells[0] for x in ("ko", "en"))
    assert "fonts-nanum" in korean.source and "font" not in english.source


@pytest.mark.parametrize("name", NAMES)
def test_english_notebook_is_the_same_code_with_other_text(site, name):
    korean, english = (
        [c for c in code_cells(read(site, name, x)) if statements(c.source)]
        for x in ("ko", "en")
    )
    for ko, en in zip(korean, english, strict=True):
        assert statements(ko.source) == statements(en.source)
        assert bool(printed(ko)) == bool(printed(en))
        assert shown(ko) == shown(en)


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize("name", NAMES)
def test_notebook_is_valid_plain_and_linked(site, name, language):
    book = read(site, name, language)
    nbformat.validate(book)
    prose = [c.source for c in book.cells if c.cell_type == "markdown"]
    assert prose[0].startswith("# ")
    soup = BeautifulSoup(markdown2html("\n\n".join(prose)), "html.parser")
    assert all(a["href"].startswith(("http", "#")) for a in soup("a"))
    for code in soup(["code", "pre"]):
        code.extract()
    leftovers = (
        r"!!!|\?\?\?|:::|=== |\{ ?[#.][a-z]|\*\*|\[\[[a-z]|\.md\b"
        r"|\\(?:data|pred|resid|step)\b"
    )
    assert re.findall(leftovers, soup.text) == []
    assert "on-site" not in "".join(prose)
    page = site / ("" if language == "ko" else "en") / name / "index.html"
    link = f'<a download href="{name}.ipynb">'
    assert link in page.read_text(encoding="utf-8").partition("<h2")[0]


def test_boxes_and_tabs_become_plain_markdown():
    text = (
        "!!! question\n    Why?\n\n    $$\n    \\pred{h}\n    $$\n\n"
        '    ??? answer "So"\n        Because.\n\n'
        '=== "NumPy"\n\n    ::: example one\n'
    )
    assert [
        line.rstrip() for line in jupyter_markdown.flatten(text).split("\n")
    ] == [
        *["> **Question**", ">", "> Why?", ">", "> $$ {h} $$", ">"],
        *["> <details><summary>So</summary>", ">", "> Because.", ">"],
        *["> </details>", "", "### NumPy", "", "::: example one", "", ""],
    ]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (
            'One. <span class="on-site">Press\n**Run**.</span> Two.',
            "One. Two.",
        ),
        ("One.\n\nDrag\nit.\n{.on-site}\n\nTwo.", "One. Two."),
        (
            "!!! tip\n    Drag.\n    {.on-site}\n\n    One.",
            "> **Tip** > > One.",
        ),
        ("!!! tip\n    Drag.\n    {.on-site}\n\nOne.", "One."),
        ("!!! question on-site\n    Drag.\n\n    So.\n\nOne.", "One."),
    ],
)
def test_what_only_works_on_the_site_is_dropped(text, left):
    assert jupyter_markdown.flatten(text).split() == left.split()


@pytest.mark.parametrize(
    ("text", "site", "plain"),
    [
        ("## A line {#line}", "", "## A line"),
        ("[the `cost`](cost.md#curve)", "", "the `cost`"),
        ("[J](cost.md?theta=1,2#a)", "x:/en/", "[J](x:/en/cost/?theta=1,2#a)"),
        ("[home](index.md)", "x:/", "[home](x:/./)"),
        ("[web](https://a.test/b.md)", "", "[web](https://a.test/b.md)"),
        ("**잔차(r)**는 `a**2 + b**2`", "", "<b>잔차(r)</b>는 `a**2 + b**2`"),
        ("1~2, $a~b$", "", "1&#126;2, $a~b$"),
        (r"\$5 or \$6", "", r"<span>\$</span>5 or <span>\$</span>6"),
    ],
)
def test_prose(text, site, plain):
    assert jupyter_markdown.prose(text, site) == plain


def cells_of(tmp_path, scripts):
    """Return the sources that a notebook makes of (head, line, fails)."""
    (tmp_path / "lesson.md").write_text("# A\n", encoding="utf-8")
    book = notebook.Notebook(Lesson(tmp_path / "lesson.md", "en"), "")
    for number, (head, line, fails) in enumerate(scripts):
        path = tmp_path / f"example{number}.py"
        source = f'{head}\nif __name__ == "__main__":\n    {line}\n'
        path.write_text(source, encoding="utf-8")
        example = Example(path, "en", fails)
        book.add_example(example, Directive("example", path.stem, [], [], ""))
    return "\n".join(cell["source"] for cell in book.cells)


def test_a_listing_is_open_unless_it_is_in_a_folded_answer(tmp_path):
    listing = "::: example trouble_module\n{0}    fails: ModuleNotFoundError\n"
    for box, is_open in [
        ("note", True),
        ("note spoiler", False),
        ("answer", False),
    ]:
        text = f'# A\n\n## B\n\n??? {box} "C"\n    {listing.format("    ")}'
        (tmp_path / "a.md").write_text(text, encoding="utf-8")
        book = notebook.read(text, Lesson(tmp_path / "a.md", "en"), "")
        book = nbformat.reads(book.as_file(), as_version=4)
        assert bool(code_cells(book)) == is_open
        fold = re.search(
            r"(?s)<details>.*scikit_learn.*</details>", book.cells[-1].source
        )
        assert bool(fold) != is_open


def test_a_name_is_defined_again_only_after_it_was_rebound(tmp_path, capsys):
    one = "from snippets.one_feature import predict"
    many = "from snippets.pure_python import predict"
    use = (one, "print(predict(1, 2, 3))", "")
    code = cells_of(
        tmp_path,
        [
            *[use, use, (many, "print(predict([1, 2], [4]))", "")],
            *[use, ("", "predict = 0", ""), use],
        ],
    )
    exec(code, {})
    assert capsys.readouterr().out.split() == ["7", "7", "9", "7", "7"]
    assert code.count("def predict(theta0") == 3


def test_a_failing_example_prints_its_error_and_goes_on(tmp_path, capsys):
    scripts = [
        ("", "1 / 0", "ZeroDivisionError"),
        ("import absent, math", "absent.f(math.e)", "ModuleNotFoundError"),
        ("import math", "print(math.floor(2.5))", ""),
    ]
    exec(cells_of(tmp_path, scripts), {})
    assert capsys.readouterr().out.splitlines() == [
        "ZeroDivisionError: division by zero",
        "ModuleNotFoundError: No module named 'absent'",
        "2",
    ]
