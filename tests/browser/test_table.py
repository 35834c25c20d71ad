"""The reader's own table in the page: read rightly or refused, then fitted."""

import base64
import os
import random
import re
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from sitegen.pages.widgets import settings
from tests.support.oracle import exact_fit
from tests.support.table_cases import CASES, FIVE, ordinary_table
from tests.support.widgets import javascript, part, press, shown, visit

SETTINGS = settings("table", "en")
THETA = [77, 9.55]


def lines(pattern):
    return "".join(pattern.format(x, y) + "\n" for x, y in FIVE)


def read(cases):
    """Return each table's reading, before and after the case's answer."""
    function = """(bytes, typed, answer, rules) => {
        const text = m.decode(Uint8Array.fromBase64(bytes)), answers = {};
        const {columns} = new m.Reading(text, {answers}, rules);
        const names = typed.map((t) => columns.find((c) => c.startsWith(t)));
        const first = new m.Reading(text, {names, answers}, rules);
        answers[first.question?.key] = answer;
        const last = new m.Reading(text, {names, answers}, rules);
        return {
            stops: [first, last].map((r) => r.stop?.message ?? null),
            fields: first.stop?.fields,
            names: last.names,
            points: last.rows.map((row) => row.values),
            aside: last.aside.map((row) => row.line),
        };
    }"""
    arguments = []
    for case in cases:
        file = case["text"]
        file = file if isinstance(file, bytes) else file.encode()
        typed = [case[k] for k in "xy" if k in case]
        # The command takes the code itself for an answer.
        answer = "drop" if case.get("asks") == "code" else case.get("answer")
        arguments.append(
            [base64.b64encode(file).decode(), typed, answer, SETTINGS]
        )
    return javascript(function, arguments, "widgets/table/reader.js")


def test_the_cases_that_the_command_reads_alike():
    for (name, case), found in zip(CASES.items(), read(CASES.values())):
        cause = case.get("asks") or case.get("refuses")
        assert found["stops"] == [cause, case.get("refuses")], name
        if cause:
            wanted = re.findall(r"{(\w+)}", SETTINGS["labels"][cause])
            assert set(wanted) == set(found["fields"]), name
        if "line" in case:
            line = str(found["fields"]["line"])
            assert re.match(rf"{case['line']}\b", line), name
        if "refuses" not in case:
            assert sorted(found["points"]) == sorted(case["points"]), name
            assert found["aside"] == case["aside"], name


def test_an_ordinary_table_is_never_questioned():
    tables = [ordinary_table(s, [2, 3, 9, 199][s // 60]) for s in range(186)]
    readings = read({"text": text} for text, _ in tables)
    for seed, ((_, A), found) in enumerate(zip(tables, readings)):
        assert found["points"] == A[:, [0, -1]].tolist(), seed
        assert found["stops"] == [None, None], seed


def test_a_table_as_people_save_it_gives_the_same_line():
    korean = "평수,가격\n" + lines("{},{}")
    files = [
        *(korean.encode(e) for e in ["utf-8", "utf-8-sig", "cp949", "utf-16"]),
        korean.replace("\n", "\r\n"),
        korean.replace(",", "\t"),
        "집값\n단위: 평, 만 원\n\n" + korean + ",\n25,\n-,900\n출처: 구청\n",
        "평수;가격\n" + lines("{},0;{},00"),
        "# 평수,가격\n" + lines("{},{},"),
        "메모,평수,가격\n" + lines('"남향;\n역세권",{},"₩{}"'),
        "번호\t평수\t가격\n" + lines("1\t{}\t{}원"),
    ]
    for file, found in zip(files, read({"text": f} for f in files)):
        assert (found["names"], found["points"]) == (["평수", "가격"], FIVE), (
            file
        )


def test_any_korean_names_survive_either_encoding():
    rng = random.Random(0)
    words = ["키", "몸무게", "나이", "온도", "매출", "광고비", "층", "점수"]
    names = [rng.sample(words, 2) for _ in range(60)]
    texts = [",".join(pair) + "\n" + lines("{},{}") for pair in names]
    for encoding in ["cp949", "utf-8"]:
        answers = read({"text": t.encode(encoding)} for t in texts)
        assert [answer["names"] for answer in answers] == names


def test_what_cannot_be_fitted_is_refused_with_its_cause():
    causes = {
        "x,y\n3,1\n3,2\n": "constant",
        "x y\n" + lines("{} {}"): "noColumns",
        "name,x,y\na,,340\nb,,520\nTotal,70,410\n": "total",
        "no,x,y\n" + lines("1,{},{}kg"): "number",
        "x,y\n" + lines("{},{}") + "4,***\n": "word",
        b"PK\3\4\x14\0\0\0\x08\0": "notText",
        "x,y\n" + "1,2\n3,5\n" * 25_000 + "4,4\n": "tooLarge",
    }
    readings = read({"text": text} for text in causes)
    assert [found["stops"][0] for found in readings] == [*causes.values()]


def theta_on(page):
    figure = page.locator("#live-table")
    expect(figure).to_have_attribute("data-theta", re.compile(","))
    return [*map(float, figure.get_attribute("data-theta").split(","))]


def open_file(stage, text):
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode()}
    part(stage, "file").set_input_files(file)


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_python_offered_gives_the_same_line(page, language, tmp_path):
    x, y = np.random.default_rng(0).normal(50, 9, (2, 50_000)).round(4)
    text = "x,y\n" + "".join(f"{a},{b}\n" for a, b in zip(x, y))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    stage = visit(page, "table", language=language)
    open_file(stage, text.replace("x,y", '"a ""$\\b$"" \'c",\\', 1))
    expect(part(stage, "status")).to_contain_text("50,000")
    part(stage, "copy").click()
    expect(part(stage, "taken")).not_to_be_empty()
    program = tmp_path / "fit.py"
    program.write_text(
        page.evaluate("navigator.clipboard.readText()"), "utf-8"
    )
    printed = subprocess.run(
        [sys.executable, program],
        env={**os.environ, "MPLBACKEND": "Agg", "PYTHONUTF8": "1"},
        capture_output=True,
        check=True,
        encoding="utf-8",
    ).stdout
    numbers = [*map(float, re.findall(r"-?\d[\d.e+-]*", printed))]
    theta = [shown(stage, f"theta{j}") for j in (0, 1)]
    assert theta == pytest.approx(np.polyfit(x, y, 1)[::-1], rel=1e-5)
    assert numbers == pytest.approx(theta, rel=1e-5)


def test_a_typed_table_stays_text_and_travels_only_after_the_hash(page):
    page.emulate_media(reduced_motion="reduce")
    asked, name = [], "<img src=x onerror=a()>"
    page.on("request", lambda request: asked.append(request.url))
    stage = visit(page, "table")
    assert shown(stage, "theta1") == 1050
    part(stage, "text").fill(f"k\t{name}\ty\n" + lines("7\t{}\t{}"))
    expect(part(stage, "status")).to_contain_text("different values of k")
    expect(stage.get_by_role("link")).to_have_attribute("href", "../command/")
    expect(part(stage, "fitted")).to_be_hidden()
    part(stage, "x").select_option(label=name)
    expect(part(stage, "status")).to_have_text("Fitted 5 rows.")
    press(stage, "Copy link")
    page.click("a.language")
    expect(part(stage, "status")).to_have_text("5개 행으로 학습했습니다.")
    expect(stage).to_be_in_viewport()
    assert [shown(stage, f"theta{j}") for j in (0, 1)] == THETA
    expect(part(stage, "points").get_by_text(name)).to_be_visible()
    assert not any(
        "880" in url.split("#")[0].partition("?")[2] for url in asked
    )
    press(stage, "처음으로")
    assert page.url.endswith("#live-table")
    assert shown(stage, "theta1") == 1050


def test_a_question_is_answered_with_a_button(page):
    stage = visit(page, "table")
    part(stage, "text").fill("area,price\n" + lines("{},{}") + "75,9000\n")
    expect(part(stage, "status")).to_contain_text("Line 7 may be a total")
    assert page.locator("#live-table").get_attribute("data-theta") is None
    press(stage, "Leave it out")
    assert theta_on(page) == pytest.approx(THETA)
    expect(part(stage, "preview")).to_contain_text("line 7: 75 · 9000")
    expect(stage.get_by_role("row").last).to_have_text("660700")
    press(stage, "Keep it as data")
    expect(part(stage, "status")).to_contain_text("Fitted 6 rows.")
    press(stage, "Copy link")
    page.reload()
    points = np.array([*FIVE, [75, 9000]])
    expect(part(stage, "status")).to_have_text("Fitted 6 rows.")
    exact = exact_fit(points[:, :1].tolist(), points[:, 1].tolist())
    assert theta_on(page) == pytest.approx([*map(float, exact)])


def test_the_chosen_columns_outlast_a_link_and_a_correction(page):
    stage = visit(page, "table")
    text = "price,ads,units sold\n" + lines("{0},1{0},{1}")
    part(stage, "text").fill(text)
    part(stage, "y").select_option("units sold")
    part(stage, "x").select_option("price")
    press(stage, "Copy link")
    link = page.url
    part(stage, "text").fill(text + "100,7,1032\n")  # on the same line
    expect(part(stage, "status")).to_have_text("Fitted 6 rows.")
    assert theta_on(page) == pytest.approx(THETA)
    assert "table=" not in page.url
    page.goto("about:blank")
    page.goto(link)
    expect(part(stage, "status")).to_have_text("Fitted 5 rows.")
    assert theta_on(page) == pytest.approx(THETA)
