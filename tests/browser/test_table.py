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
from tests.support.widgets import (
    SCRIPTS,
    javascript,
    part,
    press,
    shown,
    visit,
)

SETTINGS = settings("table", "en")
ROWS = [(30, 340), (50, 520), (70, 810), (90, 880), (60, 700)]
THETA = [77, 9.55]


def lines(pattern):
    return "".join(pattern.format(x, y) + "\n" for x, y in ROWS)


def read(files, more="null"):
    """Return the page's answer to each file, and `more` of its fit."""
    function = f"""async (bytes, limits) => {{
        const source = new Blob([Uint8Array.fromBase64(bytes)]);
        const recipe = {{program: "", maxSteps: 1000}};
        const request = {{source, limits, recipe, unnamed: "{{number}}"}};
        const answer = await new m.Reader().answer(request), {{fit}} = answer;
        return {{...answer, fit: fit && {{...fit, data: null}}, more: {more}}};
    }}"""
    files = [f if isinstance(f, bytes) else f.encode() for f in files]
    cases = [[base64.b64encode(f).decode(), SETTINGS["limits"]] for f in files]
    return javascript(function, cases, "widgets/table/reader.js")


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
    ]
    for file, answer in zip(files, read(files), strict=True):
        assert answer.get("refusal") is None, file
        assert answer["fit"]["names"] == ["평수", "가격"], file
        assert answer["fit"]["theta"] == pytest.approx(THETA), file
    grouped, bare = read(["x\ty\n" + lines("{}\t{},000"), lines("{},{}")])
    assert grouped["fit"]["theta"] == pytest.approx([77_000, 9550])
    assert bare["fit"]["theta"] == pytest.approx(THETA)


def test_any_korean_names_survive_either_encoding():
    rng = random.Random(0)
    words = ["키", "몸무게", "나이", "온도", "매출", "광고비", "층", "점수"]
    names = [rng.sample(words, 2) for _ in range(60)]
    texts = [",".join(pair) + "\n" + lines("{},{}") for pair in names]
    for encoding in ["cp949", "utf-8"]:
        answers = read([text.encode(encoding) for text in texts])
        assert [answer["fit"]["names"] for answer in answers] == names


NAMED = "name,x,y\n" + lines("A,{},{}")
REFUSED = [
    (NAMED + "B,40,5억\n", "notNumber", 7),
    (NAMED + "합계,300,3250\n", "total", 7),
    (NAMED + "A Total,80,860\n", "total", 7),
    (NAMED + "B,40,\n,340,3250\n", "total", 8),
    (NAMED + '",50,520\n",70,810\n', "quote", 7),
    (NAMED + '"B,50,520\n', "quote", 7),
    (NAMED + "B,50,1,250\n", "width", 7),
    ("x,y,note\n1,30,340,\n2,50,520,\n", "width", 2),
    (NAMED.replace("\n", "\nname,2023,2023\n", 1), "header", 2),
    ("0,1\n" + lines("{},{}"), "header", 1),
    ("x;y\n30;1.250\n50;990\n", "decimalMark", 2),
    ("x\ty\n30\t78,000\n50\t78,00\n", "decimalMark", 2),
    ("x,y\n3,1\n3,2\n", "constant", None),
    ("x,y\n1e200,1\n3e200,2\n", "magnitude", None),
    ("x y\n" + lines("{} {}"), "noColumns", None),
    ("", "noColumns", None),
    (b"PK\3\4\x14\0\0\0\x08\0", "notText", None),
    ("x,y\n" + "1,2\n3,5\n" * 25_000 + "4,4\n", "tooLarge", None),
]


def test_a_doubtful_table_is_refused_with_its_cause_and_row():
    answers = read([file for file, _, _ in REFUSED])
    for (file, reason, row), answer in zip(REFUSED, answers, strict=True):
        assert answer.get("fit") is None, file[-40:]
        refusal = answer["refusal"]
        assert (refusal["message"], refusal["fields"].get("row")) == (
            reason,
            row,
        )
        fields = re.findall(r"{(\w+)}", SETTINGS["refusals"][reason])
        assert set(fields) == set(refusal["fields"])


def random_table(seed, count):
    """Return two columns of any size and offset, and the CSV that has them."""
    rng = np.random.default_rng(seed)
    x = rng.normal(rng.uniform(-3, 3), 1, count) * 10 ** rng.uniform(-2, 2)
    y = (rng.normal() * x / x.std() + rng.normal(2, 1, count)) * 10**seed
    rows = zip(x.tolist(), y.tolist())
    return x, y, "x,y\n" + "".join(f"{a!r},{b!r}\n" for a, b in rows)


@pytest.mark.parametrize("standardised", [False, True])
def test_the_fit_is_exact_and_the_descent_is_that_of_all_rows(standardised):
    tables = [random_table(seed, 40) for seed in range(8)]
    module = (SCRIPTS / "widgets" / "table" / "descent.js").as_uri()
    descent = (
        f"(await import('{module}')).descentOf(fit, {standardised:d}, 30)"
    )
    answers = read([text for _, _, text in tables], descent)
    for (x, y, _), answer in zip(tables, answers, strict=True):
        best = [float(t) for t in exact_fit([[v] for v in x], y)]
        assert answer["fit"]["theta"] == pytest.approx(best, rel=1e-10)
        assert answer["fit"]["r2"] == pytest.approx(
            np.corrcoef(x, y)[0, 1] ** 2
        )
        shift, scale = (x.mean(), x.std()) if standardised else (0, 1)
        X = np.column_stack([np.ones(40), (x - shift) / scale])
        steepest = np.linalg.eigvalsh(X.T @ X / 40).max()
        alpha = 0.1 if standardised else float(f"{1 / steepest:.2g}")
        theta = np.zeros(2)
        for line in answer["more"]["lines"][1:]:
            theta -= alpha * X.T @ (X @ theta - y) / 40
            plain = [theta[0] - theta[1] * shift / scale, theta[1] / scale]
            assert line["theta"] == pytest.approx(plain)
        assert len(answer["more"]["lines"]) > 2


def open_file(stage, text):
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode()}
    part(stage, "file").set_input_files(file)


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_python_offered_gives_the_same_line(page, language, tmp_path):
    x, y, text = random_table(3, 50_000)
    stage = visit(page, "table", language=language)
    open_file(stage, text.replace("x,y", '"a ""$\\b$"" \'c",\\', 1))
    expect(part(stage, "status")).to_contain_text("50,000")
    with page.expect_download() as download:
        part(stage, "save").click()
    download.value.save_as(program := tmp_path / "fit.py")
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
    assert numbers[:2] == pytest.approx(theta, rel=1e-5)
    assert numbers[2] == pytest.approx(shown(stage, "limit"))
    assert numbers[3:] == pytest.approx(theta, rel=1e-5)


def test_a_typed_table_stays_text_and_travels_only_after_the_hash(page):
    page.emulate_media(reduced_motion="reduce")
    asked, name = [], "<img src=x onerror=a()>"
    page.on("request", lambda request: asked.append(request.url))
    stage = visit(page, "table")
    assert shown(stage, "theta1") == 1050
    assert not any("table-worker" in url for url in asked)
    part(stage, "text").fill(f"id\t{name}\ty\n" + lines("7\t{}\t{}"))
    expect(part(stage, "status")).to_contain_text("different values of id")
    expect(stage.get_by_role("link")).to_have_attribute("href", "../command/")
    expect(part(stage, "fitted")).to_be_hidden()
    part(stage, "x").select_option(label=name)
    expect(part(stage, "status")).to_have_text("Fitted 5 rows.")
    stage.get_by_role("radio", name="x standardised").check()
    press(stage, "Run descent")
    expect(part(stage, "verdict")).to_contain_text("on the best line")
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
