"""What the comparison of the four programs says, claim by claim."""

import cProfile
import pstats
from unittest import mock

import numpy as np
import pytest
import sklearn
from pytest import approx
from sklearn.linear_model import LinearRegression

from benchmarks import implementations
from benchmarks.measure import made_up
from sitegen.pages.lesson import Directive, parse
from sitegen.programs.examples import Example, find
from snippets import pure_python, with_numpy, with_sklearn
from tests.support import ames
from tests.support.descent import BEST, X, Y
from tests.support.oracle import exact_fit
from tests.support.paths import ROOT, page_source


@pytest.mark.parametrize("tool", ["lists", "arrays", "sklearn"])
def test_each_program_finds_the_best_line(variables, tool):
    assert variables(f"four_{tool}")["theta"] == approx(BEST, rel=1e-12)


def test_spark_finds_it_too(java, variables):
    assert variables("four_spark")["theta"] == approx(BEST, rel=1e-10)


def test_a_repeated_feature_gives_other_slopes_but_the_same_prices():
    twice = X[:, 1:] * [1, 2]
    raw = LinearRegression().fit(twice, Y).coef_
    ours = with_numpy.fit(twice, Y)[1:]
    assert abs(raw - ours).min() > 100
    for slopes in (raw, ours, [1050, 0], [0, 525]):
        assert BEST[0] + twice @ slopes == approx(X @ BEST)


def test_one_standardised_feature_takes_one_step_and_alike_ones_thousands():
    def gradients(rows):
        spy = mock.Mock(wraps=with_numpy.gradient)
        with mock.patch.object(with_numpy, "gradient", spy):
            with_numpy.fit(rows, Y)
        return spy.call_count

    assert gradients(X[:, 1:]) == 2  # one to step, one to see it is done
    assert gradients([[30, 33], [50, 50], [10, 10]]) > 2000


def test_one_standardised_step_arrives_from_another_guess():
    program, run = Example(find("lab_one_step"), "en").whole, {}
    exec(program.replace("5000.0, 1000.0", "-7.0, 90000.0"), run)
    assert "5000.0, 1000.0" in program and run["theta"] == approx(BEST)
    assert run["z"] == approx([0, 1.22, -1.22], abs=0.005)


def test_numpy_has_moved_the_loop_over_rows_out_of_python():
    def calls(fit, m, form):
        data = [form(part) for part in made_up(m, 1)]
        fit(*data)  # a first call may import something
        with cProfile.Profile() as profile:
            fit(*data)
        return pstats.Stats(profile).total_calls

    arrays = [calls(with_numpy.fit, m, np.array) for m in (30, 3000)]
    lists = [calls(pure_python.fit, m, np.ndarray.tolist) for m in (30, 3000)]
    assert arrays[0] == arrays[1] and lists[1] > 50 * lists[0]


def test_the_benchmark_refuses_to_time_a_wrong_answer():
    wrong = mock.patch.object(with_numpy, "fit", return_value=[100, 1])
    with wrong, pytest.raises(AssertionError, match="Not equal"):
        implementations.seconds("with_numpy", 30)


def test_the_question_on_three_rows_has_the_recorded_winner(variables):
    seconds = variables("plot_timings")["seconds"]
    tools = ["pure_python", "with_numpy", "with_sklearn", "with_spark"]
    assert sorted(tools, key=lambda tool: seconds[tool]["3"]) == tools


def test_numpy_is_ahead_at_thirty_rows_and_far_ahead_at_most(variables):
    run = variables("plot_timings")
    lists, arrays = run["seconds"]["pure_python"], run["seconds"]["with_numpy"]
    assert arrays["30"] < lists["30"]
    assert 0 < run["at_least"] < lists["3000000"] / arrays["3000000"]


def test_scikit_learn_drops_a_faint_feature_unless_it_is_standardised():
    assert sklearn.__version__.startswith("1.9."), "the note names 1.9"
    assert LinearRegression().tol == 1e-6
    rows = np.array([[30, 2e9], [50, 9e9], [10, 7e9], [40, 1e9], [20, 4e9]])
    y = rows @ [1000, 1e-6]
    assert LinearRegression().fit(rows, y).coef_[0] == approx(0, abs=1e-6)
    assert with_sklearn.fit(rows, y)[1] == approx(1000)


LIMITS = {
    "short_python": 45,
    "short_numpy": 35,
    "short_sklearn": 20,
    "short_spark": 30,
}


def run_changed(name, **values):
    """Run a short program with new values on the lines marked CHANGE."""
    lines = Example(find(name), "en").whole.split("\n")
    for i, line in enumerate(lines):
        if "# CHANGE" in line:
            variable = line.split(" = ")[0]
            lines[i] = f"{variable} = given[{variable!r}]"
    if name == "short_numpy":
        values = {key: np.array(value) for key, value in values.items()}
    names = {"given": values}
    exec("\n".join(lines), names)
    return names


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_page_opens_with_four_short_programs_shown_whole(language):
    blocks = parse(page_source(language, "four-ways.md"))
    shown = [b for b in blocks if isinstance(b, Directive)][:4]
    assert [block.name for block in shown] == list(LIMITS)
    for block in shown:
        example = Example(find(block.name), language)
        assert example.shown(block.arguments) == example.whole
        assert len(example.whole.splitlines()) <= LIMITS[block.name]
        marker = {"en": "# CHANGE", "ko": "# 바꿀 곳"}[language]
        assert example.whole.count(marker) >= 3


def test_the_guards_are_in_no_other_copied_program():
    guarded = {
        path.stem
        for path in ROOT.glob("snippets/examples/*/*.py")
        for part in Example(path, "en").parts
        if {"as_arrays", "as_lists"} & set(part.binds)
    }
    tools = ["lists", "arrays", "sklearn", "spark"]
    assert guarded == {f"four_{tool}" for tool in tools}


@pytest.mark.parametrize("name", ["short_python", "short_numpy"])
def test_a_short_descent_finds_the_best_line(variables, name):
    run = variables(name)
    assert [run["intercept"], *run["slopes"]] == approx(BEST, rel=1e-10)
    assert run["prediction"] == approx(135500 / 3)


@pytest.mark.parametrize("name", ["short_python", "short_numpy"])
@pytest.mark.parametrize("seed", range(3))
def test_changing_the_marked_lines_fits_other_data(name, seed):
    rng = np.random.default_rng(seed)
    rows = (rng.normal(3, 1, (21, 3)) * [1e-3, 1, 1e9]).tolist()
    y = rng.normal(100, 20, 21).tolist()
    best = [float(value) for value in exact_fit(rows, y)]
    constant = [[*row, 84.97] for row in rows]
    run = run_changed(name, X=constant, y=y, new_row=constant[0])
    found = [run["intercept"], *run["slopes"]]
    assert found == approx([*best, 0], rel=1e-7, abs=0)
    assert run["prediction"] == approx(np.dot(best, [1, *rows[0]]))


def test_a_short_descent_that_cannot_arrive_says_so():
    rows = [[30, 30.001], [50, 50], [10, 10]]
    with pytest.raises(ArithmeticError, match="No convergence"):
        run_changed("short_numpy", X=rows, y=Y, new_row=[40, 40])


def test_short_sklearn_is_least_squares_on_its_training_rows(
    monkeypatch, capsys
):
    monkeypatch.chdir(ROOT / "snippets/data")
    run = {}
    exec(Example(find("short_sklearn"), "en").whole, run)
    train, test = run["train"].index, run["test"].index
    assert (len(train), len(test)) == (2344, 586)
    A = with_numpy.add_ones(ames.X)
    best = np.linalg.lstsq(A[train], ames.y[train])[0]
    assert [run["line"].intercept_, *run["slopes"]] == approx(best)
    misses = A[test] @ best - ames.y[test]
    assert run["score"] == approx(1 - np.mean(misses**2) / ames.y[test].var())
    assert f"{best @ [1, 1500, 3, 1990]:,.2f}" in capsys.readouterr().out


def test_short_spark_is_least_squares_on_its_training_rows(
    spark, monkeypatch, capsys
):
    monkeypatch.chdir(ROOT / "snippets/data")
    program, run = Example(find("short_spark"), "en").whole, {}
    assert "collect" not in program and "toPandas" not in program
    exec(program, run)
    rows = np.array(run["train"].select(*run["features"], "price").collect())
    best = np.linalg.lstsq(with_numpy.add_ones(rows[:, :3]), rows[:, 3])[0]
    assert [run["model"].intercept, *run["slopes"]] == approx(best)
    assert len(rows) / len(ames.y) == approx(0.8, abs=0.03)
    assert f"{best @ [1, 1500, 3, 1990]:,.2f}" in capsys.readouterr().out
