"""A file as people save it gives the clean answer, or names its fault."""

import csv
import gzip
import io
import random
import unicodedata
import zipfile

import polars as pl
import pytest

from tests.support.command import (
    HOUSES,
    OPTIMUM,
    exactly,
    fitted,
    refused,
    write,
)

KOREAN = ["--target", "가격", "--features", "평수"]


SAME = {
    "crlf": HOUSES.replace("\n", "\r\n"),
    "cr": HOUSES.replace("\n", "\r"),
    "no last newline": HOUSES.strip(),
    "tabs": 'area\tprice\n30\t"34,000"\n50\t56,000\n10\t14000\n',
    "pipes": HOUSES.replace(",", "|"),
    "notices": 'Prices, by area\n"a\nb"\n\nsep=,\n' + HOUSES,
    "padding": ' Area , PRICE\n 30 , "34,000" \n50,\xa056000\n10 ,14000\n',
    "empty rows": "area,price\n\n30,34000\n,\n \n50,56000\n10,14000\n\n",
    "grouped": "area,price\n30,34 000\n50,56'000.0\n１０,1.4E+04\n",
    "decimal commas": "area;price\n30,0;34.000\n50;56.000\n10;14.000,0\n",
    "semicolons, points": "area;price\n30.0;34,000\n50;56,000\n10;14,000\n",
    "tabs, commas": "area\tprice\n30,0\t34000\n50,0\t56000\n10\t14000\n",
    "trailing commas": "area,price\n30,34000,\n50,56000,,\n10,14000,\n",
    "inches": 'tv,area,price\n5" x,30,34000\nb,50,56000\n7" y,10,14000\n',
    "newlines": 'n,"ar\nea",price\n"a\n1,2,3\n",30,34000\n,50,56000\n,10,14e3',
    "unused twins": "n,n,area,price\n,,30,34000\n,,50,56000\n,,10,14000\n",
    "case tells": "Area,area,price\n1,30,34000\n5,50,56000\n2,10,14000\n",
    "footnote": HOUSES + "Source: a survey\n",
    "two exports": "area,price\n30,34000\n\ufeffarea,price\n50,56e3\n10,14e3",
    "spaces": (
        'area\tprice  n\n 30.  34000.0\t"a b"\n50 56000 c \n10 14000 d\n'
    ),
    "savetxt": "# by NumPy\n# area price\n3e1 3.4e4\n5e1 5.6e4\n1e1 1.4e4\n",
    "comments": "#area,price\n30,34000\n# 1,2\n# a, b, 3\n50,56e3\n10,14e3\n",
    "title like a header": (
        "price by area\narea n price\n30 1 34000\n50 1 56e3\n10 2 14e3"
    ),
    "units": "area,price\n(m2),won\n" + HOUSES[11:],
    "second header": (
        "gu,area,price\ngu,2023,2023\na,30,34e3\nb,50,56e3\nc,10,14e3"
    ),
    "column numbers, names": (
        "gu,area,price\n(1),(2),(3)\na,30,34e3\nb,50,56e3\nc,10,14e3"
    ),
    "merged header": (
        "gu,area,price\n,2023,2024\na,30,34e3\nb,50,56e3\nc,10,14e3"
    ),
    "trailing, unused": (
        "area,price,n\n30,34000,1,\n50,56000,200,\n10,14000,2,\n"
    ),
    "trailing, ids": (
        "id,area,price,n\n1,30,34e3,1,\n2,50,56e3,2,\n3,10,14e3,2,\n"
    ),
    "no last note": "area,price,note\n30,34000\n50,56000,corner\n10,14000\n",
    "long cell": (
        f'area,price,n\n30,34e3,"{"x," * 80_000}\n"\n50,56e3,\n10,14e3,'
    ),
    "comma elsewhere": (
        "area\tprice\tr\n30\t34.000\t1,5\n50\t56.000\t2,25\n10\t14000\t3,5"
    ),
    "point elsewhere": (
        "area;price;r\n30;34,000;1.5\n50;56,000;2\n10;14,000;3\n"
    ),
    "a list elsewhere": (
        'area,price,r\n30.0,"34,000","1,2"\n50,56e3,3\n10,14e3,4'
    ),
    "footnote with commas": HOUSES + "Sources: one, two, three\n",
    "row names": '"area" "price"\n"1" 30 34000\n"2" 50 56000\n"3" 10 14000\n',
    "years": "area,price\n2023,2023\n" + HOUSES[11:],
    "no header again": "A,area,price\nA,30,34e3\nA,50,56e3\nB,10,14e3\n",
    "total": HOUSES + "Total,104000\n",
}


@pytest.mark.parametrize("form", SAME)
def test_gives_the_clean_answer(tmp_path, form):
    found = fitted(write(tmp_path, SAME[form]))
    assert found["theta"] == OPTIMUM
    assert (found["rows_used"], found["rows_dropped"]) == (3, 0)


@pytest.mark.parametrize("copies", [1, 500])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_encodings(tmp_path, encoding, copies):
    rows = "똠방,30,34000\n가나다,50,56000\n집,10,14000\n" * copies
    path = write(tmp_path, "이름,평수,가격\n" + rows, encoding)
    assert fitted(path, *KOREAN)["theta"] == OPTIMUM


@pytest.mark.parametrize("seed", range(6))
def test_short_korean_headers_are_never_misread(tmp_path, seed):
    rng = random.Random(seed)
    a, b = ("".join(rng.sample("가격평수면적층값월세키집", n)) for n in (1, 2))
    text = HOUSES.replace("area", a).replace("price", b)
    path = write(tmp_path, text, ["utf-8", "cp949"][seed % 2])
    assert fitted(path, "--target", b, "--features", a)["theta"] == OPTIMUM


def test_hangul_that_starts_late_is_still_matched(tmp_path, small_batches):
    rows = "1,2,x\n" * 500 + "30,34e3,집\n50,56e3,집\n10,14e3,집\n"
    path = write(tmp_path, "area,price,kind\n" + rows, "cp949")
    assert fitted(path, "--where", "kind=집")["theta"] == OPTIMUM


def test_a_first_row_of_1_2_3_among_small_numbers_is_data(tmp_path):
    path = write(tmp_path, "n,area,price\n1,2,3\n2,4,7\n3,5,9\n4,9,17\n")
    found = fitted(path)
    assert found["rows_used"] == 4
    assert found["theta"] == pytest.approx([-1, 2])


@pytest.mark.parametrize("seed", range(3))
def test_odd_rows_among_many_regular_ones(tmp_path, small_batches, seed):
    rng = random.Random(seed)
    ends = rng.choices([",a", "", ',"b\nc"', ",d\n# e"], [40, 1, 1, 1], k=600)
    houses = HOUSES.splitlines()[1:] * 200
    text = "area,price,note\n"
    text += "".join(f"{row}{end}\n" for row, end in zip(houses, ends))
    found = fitted(write(tmp_path, text))
    assert (found["rows_used"], found["theta"]) == (600, OPTIMUM)
    line = text.count("\n") + 1
    assert f"line {line}," in refused(write(tmp_path, text + "5,5만,a\n"))


def test_names_match_in_any_unicode_form(tmp_path):
    header = unicodedata.normalize("NFD", "면적 (㎡)")
    path = write(tmp_path, HOUSES.replace("area", header))
    found = fitted(path, "--target", "price", "--features", "면적(m2)")
    assert found["features"] == ["면적 (㎡)"]


def test_gaps_are_dropped_and_counted(tmp_path):
    gaps = "25,\n-,1\nNaN,2\n3, n/a\n4\n#DIV/0!,5\n?,1\n2,.\n#SPILL!,3\n"
    found = fitted(
        write(tmp_path, HOUSES + HOUSES[11:] * 2 + gaps + "* a note\n")
    )
    assert found["theta"] == OPTIMUM
    assert (found["rows_dropped"], found["rows_skipped"]) == (9, 1)
    assert found["gaps"] == {"area": 5, "price": 4}


FAULTS = {
    '"5억 6천" in line 5, column price': HOUSES + "1,5억 6천\n",
    '"10²" in line 5, column area': HOUSES + "10²,5\n",
    '"50;56000" in line 5': HOUSES + "50;56000\n",
    '"big" in line 5': HOUSES + "big,2\n",
    '"?[2J" in line 5': HOUSES + "1,\x1b[2J\n",
    'past 1e100: "inf" in line 5': HOUSES + "1,inf\n",
    "Line 5 has 3 cells": HOUSES + "20,24,000\n",
    "Line 2 has 4 cells": "area,price,note\n30,34,000,\n50,56,000,\n",
    'Line 5 has a quote (")': HOUSES + '20,"24000\n40,45000\n',
    'unclear. See "34.000" in line 2': "area;price\n30;34.000\n50;56.000\n",
    'unclear. See "3,4000" in line 5': HOUSES + '30,"3,4000"\n',
    '"78,00" in line 2, column price; "56,000" in line 3': (
        'area,price\n30,"78,00"\n50,"56,000"\n10,"14,000"\n'
    ),
    '"30,5" in line 2, column area; "50.5" in line 3': (
        "area;price\n30,5;1\n50.5;2\n"
    ),
    "Columns 2, 3 are each named price": "area,price,price\n1,2,3\n",
    "column: price. The columns are: area, cost": "Sales\narea;cost\n1;2\n",
    'Line 2 has a quote (")': 'n,area,price\n",1,2\n",3,4\nb,5,7\nc,6,9\n',
    'Line 3 has a quote (")': 'area\tprice\tn\n1\t2\ta\n3\t4\t"b\n5\t7\tc"\n',
    "Line 2 has 2 cells": "area,price,note\n30,950\n50,1,250\n",
    "Line 3 has 3 cells": "n,area,price,rooms\na,30,340,1\nb,520,2\n",
    "Line 3 has 4 cells": "area,price,note\n30,950,\n50,1,250,\n",
    "Line 2 has 4 cells, but the header has 5": (
        "n\t\tarea\tprice\tr\na\t1\t2\t3\n"
    ),
    "Line 2 has 4 cells, but the header has 3": (
        "area\tprice\tn\n1\t5\t6\t\n2\t7\t9\t\n"
    ),
    "Line 3 has 2 cells": "area price n\n1 2 x\n3 4\n",
    "Line 2 has 5 cells": "n,area,price,x\na,30,1,950,\nb,50,1,250,\n",
    "each row has its own text": "area\tprice\tn\nA\t5\t6\t\nB\t7\t9\t\n",
    "at most 1,000,000 characters": HOUSES + "1," * 600_000,
    "far fewer cells": "area,price" + ",x" * 20_000 + "\n1,2" * 900,
    "--no-header": "30,340\n50,520\n",
    "The file is empty": "\n",
    "0 usable": "area,price\n",
    "1 usable, 1 dropped": "area,price\n1,2\n3,\n",
    "for their gaps: price (2)": "area,price\n1,\n2,\n",
    "Constant in every row used: area": "area,price\n" + "84.97,1\n" * 7,
    "or its size: line 5": HOUSES + "90,104000\n",
    "not xlsx, Parquet, or text": "PK\3\4 and no more",
    "Cannot read": "PAR1 and no more",
}


@pytest.mark.parametrize("cause", FAULTS, ids=range(len(FAULTS)))
def test_a_fault_is_named(tmp_path, cause):
    assert cause in refused(write(tmp_path, FAULTS[cause]))


@pytest.mark.parametrize(("mark", "scale"), [("comma", 1), ("point", 1000)])
def test_the_option_settles_the_decimal_mark(tmp_path, mark, scale):
    path = write(tmp_path, "area;price\n30;34.000\n50;56.000\n10;14.000\n")
    theta = fitted(path, "--decimal", mark)["theta"]
    assert [t * scale for t in theta] == OPTIMUM


def test_a_decimal_comma_may_first_show_far_down(tmp_path, small_batches):
    text = "area;price\n" + "1;2\n2;3\n" * 200 + "3,5;7\n1.250;4\n" * 2
    X, y = [[1], [2]] * 200 + [[3.5], [1250]] * 2, [2, 3] * 200 + [7, 4] * 2
    assert fitted(write(tmp_path, text))["theta"] == exactly(X, y)


@pytest.mark.parametrize("seed", range(6))
def test_random_files_across_chunks(tmp_path, small_batches, seed):
    """The answer is exact, and a last bad cell is given its true line."""
    rng, out = random.Random(seed), io.StringIO()
    writer = csv.writer(
        out,
        delimiter=rng.choice(",\t|"),
        quoting=rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
    )
    notes = ["", "a", "한글", 'a "b"', "x,\t|y", "a\n1,2,3\n", "\n" * 70]
    notes = notes[: rng.randint(2, 7)]
    writer.writerows([["Title"], [], ["note", "area", "price"]])
    X, y, gaps = [], [], 0
    for _ in range(40):
        area, price = rng.randint(1, 9999) / 8, rng.randint(-9999, 10**7)
        cell = rng.choice([price, price, f"{price:,}", f" {price} ", ""])
        writer.writerow([rng.choice(notes), area, cell])
        writer.writerows([[]] * rng.choice([0, 0, 0, 1, 40]))
        gaps += cell == ""
        X, y = (X, y) if cell == "" else ([*X, [area]], [*y, price])
    found = fitted(write(tmp_path, out.getvalue()))
    assert (found["theta"], found["rows_dropped"]) == (exactly(X, y), gaps)
    line = out.getvalue().count("\n") + 1
    writer.writerow(["", 1, "oops"])
    assert f"line {line}," in refused(write(tmp_path, out.getvalue()))


@pytest.mark.parametrize("separator", [",", "\t", ";", "  ", " \t"])
def test_no_header(tmp_path, separator):
    text = "# three houses\n" + HOUSES[11:].replace(",", separator)
    options = ["--no-header", "--target", "2", "--features", "1"]
    found = fitted(write(tmp_path, text), *options)
    assert (found["theta"], found["rows_used"]) == (OPTIMUM, 3)


@pytest.mark.parametrize(
    ("name", "encoding"), [("t(°C)", "cp1252"), ("面積", "sjis")]
)
def test_a_named_encoding(tmp_path, name, encoding):
    path = write(tmp_path, HOUSES.replace("area", name), encoding)
    options = ["--target", "price", "--features", name]
    assert "--encoding" in refused(path, *options)
    assert fitted(path, *options, "--encoding", encoding)["features"] == [name]


def test_true_and_false_are_numbers(tmp_path):
    path = write(tmp_path, "area,price\nTrue,5\nFALSE,2\nfalse,4\n")
    assert fitted(path)["theta"] == pytest.approx([3, 2])


def test_gzip(tmp_path):
    path, packed = (
        tmp_path / "a.csv.gz",
        gzip.compress(("가\n" + HOUSES).encode()),
    )
    path.write_bytes(packed)
    assert fitted(path)["theta"] == OPTIMUM
    path.write_bytes(packed[:-12])
    assert "Cannot read" in refused(path)


def test_a_pipe_can_be_read_twice(monkeypatch):
    piped = io.BytesIO(b"area;price\n30;34.000\n50;56.000\n10,0;14.000\n")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(piped, "utf-8"))
    assert fitted("-")["theta"] == OPTIMUM


def test_a_delta_lake_folder_is_refused(tmp_path):
    pl.DataFrame({"area": [1, 2], "price": [3, 5], "p": 1}).write_parquet(
        tmp_path, partition_by="p"
    )
    (tmp_path / "_delta_log").mkdir()
    assert "Delta Lake" in refused(tmp_path)
    assert "Delta Lake" in refused(tmp_path / "p=1")


def workbook(folder, **sheets):
    xlsxwriter = pytest.importorskip("xlsxwriter")
    with xlsxwriter.Workbook(folder / "data.xlsx") as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for i, row in enumerate(rows):
                sheet.write_row(i + 2, 1, row)  # the table starts at B3
    return folder / "data.xlsx"


SHEET = [["area", "price"], [30, "  34,000"], [], ["50", 56000], [10, 14000]]


def test_the_sheet_with_the_columns_is_found(tmp_path):
    path = workbook(tmp_path, empty=[], cover=[["Hi"]], sales=[["A"], *SHEET])
    assert fitted(path)["theta"] == OPTIMUM


def test_two_such_sheets_are_the_users_choice(tmp_path):
    path = workbook(tmp_path, May=[*SHEET, [1, "x"]], June=SHEET)
    assert "these columns: May, June" in refused(path)
    assert "The sheets are: May, June" in refused(path, "--sheet", "July")
    assert '"x" in row 8, column price' in refused(path, "--sheet", "May")
    assert fitted(path, "--sheet", "june")["theta"] == OPTIMUM


def test_a_workbooks_numbers_keep_all_their_digits(tmp_path):
    X, y = [[1.25e-12], [3.5e-12], [7e-12]], [0.1234567890123, 2, 3]
    rows = [["area", "price"], *([x, t] for [x], t in zip(X, y))]
    assert fitted(workbook(tmp_path, a=rows))["theta"] == exactly(X, y, 1e-13)


def test_a_decimal_comma_applies_only_to_a_workbooks_text(tmp_path):
    rows = [["area", "price"], [1.125, "1.125"], ["2,5", 7], [4, 9]]
    found = fitted(workbook(tmp_path, a=rows), "--decimal", "comma")
    assert found["theta"] == exactly([[1.125], [2.5], [4]], [1125, 7, 9])


def test_a_far_cell_is_refused(tmp_path):
    xlsxwriter = pytest.importorskip("xlsxwriter")
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["area", "price"])
        sheet.write("Z300000", "x")
    assert "reaches to cell Z300000" in refused(tmp_path / "a.xlsx")


def test_a_newer_error_in_a_workbook_is_a_gap(tmp_path):
    path = workbook(tmp_path, a=[*SHEET, [20, 777]])
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    with zipfile.ZipFile(path, "w") as book:
        for name, part in parts.items():
            book.writestr(name, part.replace(b"><v>777", b' t="e"><v>#SPILL!'))
    found = fitted(path)
    assert (found["theta"], found["rows_dropped"]) == (OPTIMUM, 1)


def test_parquet_file_and_folder(tmp_path):
    frame = pl.DataFrame(
        {
            "Area": [30, 50, None, 10, 7],
            "price": ["34,000", "56000", "1", "14000", "ask"],
            "year": [1, 1, 1, 1, 2],
            "tags": [[1]] * 5,
        }
    )
    frame.write_parquet(tmp_path / "[a].parquet")
    frame.write_parquet(tmp_path / "folder", partition_by="year")
    (tmp_path / "folder" / "_SUCCESS").touch()
    for path in tmp_path / "[a].parquet", tmp_path / "folder":
        found = fitted(path, "--where", "year=1")
        assert (found["theta"], found["rows_dropped"]) == (OPTIMUM, 1)
        assert '"ask" in row 5, column price' in refused(path)
