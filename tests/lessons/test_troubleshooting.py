"""The faults on the troubleshooting page happen, and its cures cure them."""

import io
import math
import re
import warnings

import matplotlib
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager
from matplotlib.figure import Figure
from pytest import approx
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import accuracy_score

from snippets import with_numpy
from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.one_feature import cost, descend, gradient

BEST = [9500 / 3, 1050]
IN_M2 = [x * M2_PER_PYEONG for x in areas]


@pytest.mark.parametrize(
    "name, wrong, right",
    [
        ("missing", math.nan, 500_000),
        ("order", 1003 + 103 / 300, 1003 + 1 / 3),
        ("shapes", 841_500_000, 500_000),
        ("overflow", 4488 * 10**16 % 2**64 / 6, 7.48e18),
        ("history", [[1], [1], [1]], [[4], [2], [1]]),
        ("new_input", 104000 / 3 + 42000 * (800 / 3) ** 0.5, 135500 / 3),
        ("ones", [0, 1050], BEST),
        ("scales", 0, 1000),
        ("log", [math.log(100), -math.inf, math.log(10)], np.log([100, 10])),
    ],
)
def test_wrong_and_right_values(variables, name, wrong, right):
    run = variables(f"trouble_{name}")
    for shown, exact in [(run["wrong"], wrong), (run["right"], right)]:
        np.testing.assert_allclose(shown, exact, rtol=1e-12, atol=1e-8)


@pytest.mark.parametrize("xs, alpha", [(areas, 0.002), (IN_M2, 0.001)])
def test_a_large_rate_alternates_then_overflows_then_gives_nan(xs, alpha):
    path = [(5000, 1000)]
    for _ in range(3000):
        path.append(descend(*path[-1], xs, prices, alpha, 1))
    slopes = [gradient(*theta, xs, prices)[1] for theta in path[:20]]
    assert all(b / a < -1 for a, b in zip(slopes, slopes[1:]))
    with pytest.raises(OverflowError):
        [cost(*theta, xs, prices) for theta in path]
    assert math.isnan(path[-1][1])


def test_the_limit_on_the_rate_depends_on_the_unit(variables):
    run = variables("trouble_limits")
    assert run["pyeong"] == approx(0.00171315, abs=5e-9)
    assert run["m2"] == approx(0.00015686, abs=5e-9)
    costs = variables("trouble_rate_cure")["costs"]
    assert math.isnan(costs["0.001"])
    assert costs["0.0001"] < 500_000 < cost(5000, 1000, IN_M2, prices)


def test_the_wrong_sign_raises_the_cost_at_a_tiny_rate(variables):
    run = variables("trouble_sign")
    assert run["right"] < 500_000 < run["wrong"]


def test_a_small_change_in_cost_stops_early_and_the_gradient_does_not(
    variables,
):
    run = variables("trouble_early")
    assert (run["steps"], round(run["off"])) == (5501, 522)
    cured = variables("trouble_early_cure")
    assert [cured["intercept"], cured["slope"]] == approx(BEST)


def test_the_ratio_to_a_nudge_names_the_mistake(variables):
    run = variables("trouble_formula")
    ratios = [g / run["nudged"] for g in run["versions"].values()]
    assert ratios == approx([-1, 4, 4 / 3, 14 / 75, 1])


def test_wrong_divisors_give_twice_m_times_and_m_squared_times(variables):
    costs = variables("trouble_half")["costs"]
    assert costs == [factor * 500_000 for factor in (2, 3, 9, 1)]


def test_updating_in_turn_heads_for_the_same_line():
    theta0, theta1 = 5000, 1000
    for _ in range(80_000):
        theta0 -= 0.001 * gradient(theta0, theta1, areas, prices)[0]
        theta1 -= 0.001 * gradient(theta0, theta1, areas, prices)[1]
    assert [theta0, theta1] == approx(BEST)


def test_integer_parameters_lose_the_fraction_and_floats_do_not(variables):
    theta = np.array([5000, 1000])
    theta[0] = theta[0] - 0.33
    assert theta[0] == 4999
    cured = variables("trouble_cast_cure")["theta"]
    assert cured == approx([4999.66667, 1003.33333], abs=1e-9)


def test_scaled_coefficients_convert_back(variables):
    run = variables("trouble_units")
    assert run["theta0"] == approx(104000 / 3)
    assert run["theta1"] == approx(17146.43, abs=0.005)
    assert [run["intercept"], run["slope"]] == approx(BEST)


def test_a_constant_column_gives_nan_and_std_can_miss_it(variables):
    run = variables("trouble_constant")
    assert np.isnan(run["wrong"]).all(axis=0).tolist() == [False, True]
    assert np.ravel(run["right"]) == approx([0, 1.5**0.5, -(1.5**0.5)])
    assert np.full(7, 84.97).std() != 0


def test_a_repeated_feature_shares_the_slope(variables):
    run = variables("trouble_singular_cure")
    assert run["twice"] == approx([9500 / 3, 210, 420])
    assert run["once"] == approx(BEST)


def test_rows_satisfy_scikit_learn(variables):
    assert variables("trouble_flat_cure")["price"] == approx(135500 / 3)
    table = pd.DataFrame({"area": areas})
    assert LinearRegression().fit(table[["area"]], prices).coef_ == approx(
        1050
    )


@pytest.mark.parametrize(
    "name, variable, exact",
    [
        ("text", "prices", [34000, 56000, 14000]),
        ("matmul", "h", [35000, 55000, 15000]),
        ("broadcast", "grad", [1000 / 3, -10000 / 3]),
        ("sequence", "X", [[30, 3], [10, 1]]),
        ("sequence", "y", [34000, 14000]),
        ("scalar", "area", 30),
        ("names", "price", 135500 / 3),
        ("multiply", "in_m2", [99, 165, 33]),
        ("key", "prices", [34000, 56000]),
        ("date", "slope", 2),
        ("unknown", "rows", [[1, 0], [0, 0]]),
        ("accuracy", "mae", 0.2),
        ("squared", "rmse", 5),
        ("patsy", "slope", 1050),
        ("one_row", "price", 135500 / 3),
    ],
)
def test_a_cure_gives_the_right_value(variables, name, variable, exact):
    np.testing.assert_allclose(
        variables(f"trouble_{name}_cure")[variable], exact
    )


def test_cleaning_the_whole_table_gives_the_three_houses(variables):
    assert variables("trouble_samples_cure")["slope"] == approx(1050)


def test_one_row_with_every_feature_gets_its_price(variables):
    run = variables("trouble_count_cure")
    X = np.column_stack([np.ones(4), run["X"]])
    theta = np.linalg.solve(X.T @ X, X.T @ [34000, 56000, 14000, 44000])
    assert run["price"] == approx(theta @ [1, 20, 1])


def test_skipping_rows_keeps_the_table_and_skipping_bad_lines_loses_it(
    variables,
):
    text = variables("trouble_parser_cure")["text"]
    table = pd.read_csv(io.StringIO(text), skiprows=2)
    assert table.to_dict("list") == {"area": [30, 50], "price": [34000, 56000]}
    lost = pd.read_csv(io.StringIO(text), on_bad_lines="skip")
    assert lost.to_dict("list") == {"Homes sold": ["Prices in man-won"]}


def test_squares_of_19_digits_spoil_the_slope_and_qr_keeps_it(variables):
    run = variables("trouble_digits")
    assert len(str((10**9 + 10) ** 2)) == 19
    assert abs(run["wrong"] - 1050) > 100
    assert run["right"] == approx(1050, abs=0.005)


def test_another_unit_gives_a_negative_r_squared(variables):
    run, y = variables("trouble_negative"), np.array([25000, 44000, 67000])
    for name, unit in [("wrong", 400 / 121), ("right", 1)]:
        r = 9500 / 3 + 1050 * unit * np.array([20, 40, 60]) - y
        assert run[name] == approx(1 - np.mean(r**2) / y.var())
    assert run["wrong"] < 0 < 0.99 < run["right"]


def test_tol_is_the_millionth_that_drops_a_feature(variables):
    run = variables("trouble_scales")
    assert LinearRegression().tol == 1e-6
    finer = LinearRegression(tol=1e-12).fit(run["X"], run["y"])
    assert finer.coef_[0] == approx(1000)


def test_the_square_of_a_price_in_man_won_overflows_32_bits():
    assert np.array([56_000], dtype=np.int32) ** 2 == 56_000**2 - 2**32


def fit(X, y):
    return LinearRegression().fit(X, y)


def test_faulty_lines_give_the_error_of_their_entry(variables):
    assert variables("trouble_syntax")["message"].startswith("SyntaxError: ")
    assert variables("trouble_indent")["message"].startswith("IndentationE")


def test_counting_years_from_2010_moves_only_the_intercept(variables):
    run = variables("trouble_intercept")
    assert [run["intercept"], run["in_2010"]] == approx([-3900, 120])
    shifted = fit([[-10], [0], [10]], [100, 120, 140])
    assert [shifted.intercept_, *shifted.coef_] == approx([120, 2])


def test_dates_alone_give_no_error_and_a_slope_near_zero():
    dates = pd.to_datetime(["2024-01-01", "2024-01-11", "2024-01-31"])
    [slope] = fit(pd.DataFrame({"date": dates}), [100, 120, 160]).coef_
    assert 0 < slope < 2 / (24 * 60 * 60)


def test_a_formula_takes_an_awkward_name_only_in_quotes():
    table = pd.DataFrame(
        {"living_area(py)": areas, "a b": areas, "price": prices}
    )
    model = smf.ols("price ~ Q('living_area(py)')", table).fit()
    assert model.params.tolist() == approx(BEST)
    with pytest.raises(SyntaxError):
        smf.ols("price ~ a b", table)


def returns_nothing():
    pass


def unpack(pair):
    first, second = pair


QUOTED = {
    "index 3 is out of bounds for axis 0 with size 3": lambda: np.ones(3)[3],
    "'NoneType' object is not subscriptable": lambda: returns_nothing()[0],
    "'NoneType' object has no attribute": lambda: returns_nothing().shape,
    "'int' object is not subscriptable": lambda: areas[0][0],
    "for -: 'str' and 'float'": lambda: "30" - 1.0,
    "or a real number, not 'NoneType'": lambda: float(None),
    "divide by zero encountered in divide": lambda: np.ones(2) / 0,
    "Input operand 1 has a mismatch in its core dimension": lambda: (
        np.ones((3, 1)) @ [1, 2]
    ),
    "cannot unpack non-iterable NoneType object": lambda: unpack(None),
    "exog contains inf or nans": lambda: sm.OLS([1, 2], [1, math.nan]),
    "SVD did not converge in Linear Least Squares": lambda: np.polyfit(
        [1, math.nan, 3], [1, 2, 3], 1
    ),
    "divide by zero encountered in log": lambda: np.log(0),
    "invalid value encountered in log": lambda: np.log(-1),
    "must be a string or a real number, not 'Timestamp'": lambda: float(
        pd.Timestamp("2024-01-01")
    ),
    "can't handle a mix of binary and continuous": lambda: accuracy_score(
        [3, 5], [3.4, 5.8]
    ),
    "Unknown label type": lambda: LogisticRegression().fit(
        [[1], [2]], [3.4, 5.8]
    ),
    "overflow encountered": lambda: with_numpy.descend(
        np.zeros(2), with_numpy.add_ones(areas), np.array(prices), 0.002, 3000
    ),
    "Input y contains NaN": lambda: fit([[1], [2]], [1, math.nan]),
    "Input X contains NaN": lambda: fit([[1], [math.nan]], [1, 2]),
    "invalid value encountered in divide": lambda: np.zeros(2) / 0,
    "Expected a 2-dimensional container": lambda: fit(pd.Series(areas), areas),
    "invalid value encountered in subtract": lambda: (
        np.full(1, np.inf) - np.inf
    ),
    "contains infinity": lambda: fit([[1], [2]], [1, math.inf]),
    "sales.csv not found": lambda: np.loadtxt("sales.csv"),
    "shapes (3,1) and (2,) not aligned": lambda: np.ones((3, 1)).dot([1, 2]),
    "'float' object is not subscriptable": lambda: [30.0][0][0],
    "too many indices for array": lambda: np.ones(3)[0, 0],
    "setting an array element with a sequence": lambda: np.ones(2).__setitem__(
        0, np.ones(3)
    ),
    "zip() argument 2 is longer than argument 1": lambda: list(
        zip([1], [1, 2], strict=True)
    ),
    "feature names should match those that were passed": lambda: fit(
        pd.DataFrame({"a": [1, 2], "b": [3, 1]}), [1, 2]
    ).predict(pd.DataFrame({"b": [1], "a": [2]})),
    "'cp949' codec can't decode byte": lambda: "평수".encode().decode("cp949"),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("message", QUOTED)
def test_messages_quoted_in_prose_are_the_real_ones(message, pytestconfig):
    with pytest.raises(Exception, match=re.escape(message)):
        QUOTED[message]()
    for language in ("ko", "en"):
        page = pytestconfig.rootpath / "docs" / language / "troubleshooting.md"
        assert message in page.read_text(encoding="utf-8")


def test_spark_with_java_refuses_text_and_nulls_but_not_numbers(variables):
    run = variables("trouble_assembler")
    text, null, clean = run["results"]
    assert "FAILED_EXECUTE_UDF" in run["trace"]
    assert text == "Data type string of column area is not supported."
    assert null.startswith("Encountered null while assembling a row")
    assert clean == "[DenseVector([30.0]), DenseVector([50.0])]"


def test_casting_a_category_leaves_no_rows(variables):
    run = variables("trouble_no_rows")
    assert (run["before"], run["after"]) == (2, 0)


def test_spark_fits_a_named_label_but_not_an_empty_table(spark):
    from pyspark.ml import feature, regression

    table = spark.createDataFrame(zip(areas, prices), ["area", "price"])
    assembler = feature.VectorAssembler(
        inputCols=["area"], outputCol="features"
    )
    table = assembler.transform(table)
    estimator = regression.LinearRegression(labelCol="price")
    assert estimator.fit(table).intercept == approx(BEST[0])
    with pytest.raises(Exception, match="Training dataset is empty"):
        estimator.fit(table.filter("area < 0"))


def test_spark_refuses_cp949_and_reads_the_copy(variables):
    run = variables("trouble_charset")
    assert run["refusal"].startswith("[INVALID_PARAMETER_VALUE.CHARSET]")
    assert "euc-kr" not in run["refusal"]
    assert run["columns"] == ["평수", "가격"]


def test_each_encoding_reads_its_own_files(variables):
    assert variables("trouble_decode_cure")["headers"] == ["평수,가격"] * 2


def hangul_font(path):
    """Write a font that has one Hangul letter, and no minus sign."""
    builder, glyphs = FontBuilder(1000), [".notdef", "ga"]
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap({ord("가"): "ga"})
    builder.setupGlyf({name: TTGlyphPen(None).glyph() for name in glyphs})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Ga", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)
    return path


@pytest.mark.parametrize(
    "family, missing",
    [(["DejaVu Sans"], "가"), (["Ga"], "−"), (["DejaVu Sans", "Ga"], "")],
)
def test_a_second_font_draws_both_hangul_and_minus(
    tmp_path, monkeypatch, family, missing
):
    fonts = font_manager.fontManager
    monkeypatch.setattr(fonts, "ttflist", fonts.ttflist.copy())
    fonts.addfont(hangul_font(tmp_path / "ga.ttf"))
    with (
        matplotlib.rc_context({"font.family": family}),
        warnings.catch_warnings(record=True, action="always") as caught,
    ):
        figure = Figure()
        figure.suptitle("−가")
        figure.savefig(io.BytesIO())
    codes = {str(w.message).split()[1] for w in caught}
    assert codes & {"44032", "8722"} == {str(ord(c)) for c in missing}
