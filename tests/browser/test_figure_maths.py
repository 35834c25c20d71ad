"""The modules of js/maths/, run by deno, against the lessons' Python."""

import math
import statistics

import numpy as np
import pytest
import statsmodels.api as sm

from sitegen.pages.widgets import settings
from snippets.beyond.bootstrap import bootstrap_slope
from snippets.beyond.momentum import descend_with_momentum
from snippets.beyond.ridge import fit_ridge
from snippets.common.diagnosis import diagnose
from snippets.common.scores import rmse
from snippets.data.flats import invent_flats, powers
from snippets.houses import areas, prices
from snippets.with_numpy import add_ones
from tests.support.widgets import javascript

HOUSES = {"xs": areas, "ys": prices}


MOMENTUM = """(theta, data, alpha, beta, steps) =>
    m.descend(theta, data, alpha, steps, {shift: 0, scale: 1}, beta)"""
RESAMPLES = """(data, length) =>
    Array.from({{length}}, (_, n) => [...m.resample(data, n).{field}])"""


def maths(module, function, cases):
    return javascript(function, cases, f"maths/{module}.js")


def fresh_data(seed, count, rows):
    rng = np.random.default_rng(seed)
    return [
        {
            "xs": rng.uniform(5, 60, rows).tolist(),
            "ys": rng.uniform(0, 70000, rows).tolist(),
        }
        for _ in range(count)
    ]


def test_the_median_matches_python():
    rng = np.random.default_rng(1)
    cases = [[rng.uniform(0, 1e5, rows).tolist()] for rows in range(2, 40)]
    expected = [statistics.median(ys) for (ys,) in cases]
    assert maths("statistics", "m.median", cases) == expected


def test_the_picture_s_space_keeps_lengths_and_angles():
    given = settings("projection", "en")
    true = np.array([[1, 1, 1], given["data"]["xs"], given["data"]["ys"]])
    drawn = np.array([given["space"][name] for name in ("ones", "xs", "ys")])
    assert drawn @ drawn.T == pytest.approx(true @ true.T)
    assert drawn[0, 2] == drawn[1, 2] == 0 < drawn[2, 2]


def test_a_miss_has_the_residuals_length_and_their_angle_to_the_plane():
    rng = np.random.default_rng(3)
    cases = [
        [data, rng.uniform(-2000, 2000, 2).tolist()]
        for data in fresh_data(3, 30, 3)
    ]
    answers = maths(
        "space",
        "(data, t) => m.miss(t, data)",
        cases,
    )
    for (data, theta), found in zip(cases, answers, strict=True):
        X = add_ones(np.array(data["xs"]))
        r, normal = X @ theta - data["ys"], np.cross(*X.T)
        sine = abs(r @ normal) / np.linalg.norm(r) / np.linalg.norm(normal)
        assert found["distance"] == pytest.approx(np.linalg.norm(r))
        assert found["angle"] == pytest.approx(math.degrees(math.asin(sine)))


def test_the_view_is_to_scale_at_every_turn():
    views = maths(
        "space",
        "(turn) => [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(p => m.see(p, turn))",
        [[turn] for turn in range(-180, 181, 15)],
    )
    for axes in views:
        assert np.transpose(axes) @ axes == pytest.approx(np.eye(2))


def test_every_visit_with_momentum_is_pythons():
    rng = np.random.default_rng(5)
    cases = []
    for data in fresh_data(5, 12, 5):
        beta = rng.uniform(0, 0.999)
        limit = diagnose(np.c_[data["xs"]], data["ys"]).alpha_limit
        alpha = rng.uniform(0.1, 0.99) * limit * (1 + beta)
        cases.append([rng.normal(0, 999, 2).tolist(), data, alpha, beta, 500])
    for case, run in zip(cases, javascript(MOMENTUM, cases)):
        start, data, alpha, beta, steps = case
        X, y = add_ones(np.array(data["xs"])), np.array(data["ys"])
        assert run["visits"][-1]["step"] == steps
        for visit in [*run["visits"][:4], *run["visits"][-2:]]:
            expected = descend_with_momentum(
                np.array(start), X, y, alpha, beta, int(visit["step"])
            )
            assert visit["theta"] == pytest.approx(expected, abs=1e-6)


def test_the_race_counts_the_steps_until_both_parameters_stay_within_1():
    race = settings("race", "en")
    assert race["best"] == {"alpha": 0.0033324, "beta": 0.94558}
    arrivals = {
        (0.001, 0): 32892,
        (0.001, 0.9): 3226,
        (0.001, 0.97): 650,
        (0.001, 0.99): 1407,  # it swings through much sooner
        (0.0033324, 0.94558): 354,
        (0.0033324, 0): None,
    }
    cases = [[race["theta"], HOUSES, *p, 100_000] for p in arrivals]
    found = [run["arrival"] for run in javascript(MOMENTUM, cases)]
    assert found == list(arrivals.values())


def test_on_the_sliders_it_arrives_just_when_below_the_limit():
    race = settings("race", "en")
    cases = [
        [race["theta"], HOUSES, alpha, beta, 100_000]
        for alpha in race["sliders"]["alpha"]["stops"][::4]
        for beta in race["sliders"]["beta"]["stops"]
    ]
    arrived = javascript(f"(...c) => ({MOMENTUM})(...c).arrival > 0", cases)
    limit = race["plainLimit"]
    assert arrived == [a < limit * (1 + b) for _, _, a, b, _ in cases]
    assert set(arrived) == {True, False}


@pytest.mark.parametrize("seed", [2, 3, 4])
def test_polynomials_match_ridge_at_every_degree(seed):
    ages, y = invent_flats(12, seed)
    new_ages, new_y = invent_flats(50, seed + 100)
    seen = {"xs": powers(ages, 1)[:, 0].tolist(), "ys": y.tolist()}
    new = {"xs": powers(new_ages, 1)[:, 0].tolist(), "ys": new_y.tolist()}
    cases = [
        [seen, degree, penalty, new]
        for degree in range(1, 12)
        for penalty in (0, 1e-4, 0.3, 100)
    ]
    answers = maths(
        "polynomial",
        """(seen, degree, penalty, unseen) => {
            const theta = m.fitPolynomial(seen, degree, penalty);
            return [theta, m.rmse(theta, unseen)]; }""",
        cases,
    )
    for (_, degree, penalty, _), found in zip(cases, answers, strict=True):
        theta = fit_ridge(powers(ages, degree), y, penalty)
        h = add_ones(powers(new_ages, degree)) @ theta
        assert found[0] == pytest.approx(theta, abs=1e-6 * abs(theta).max())
        assert found[1] == pytest.approx(rmse(new_y, h), abs=0.01)


def test_a_refit_is_pythons_on_the_same_resample():
    cases = [[data, n] for n, data in enumerate(fresh_data(6, 20, 40))]
    answers = maths(
        "statistics",
        """(data, n) => { const { rows, line } = m.resample(data, n);
            return [[...rows], line]; }""",
        cases,
    )
    for (data, _), (drawn, theta) in zip(cases, answers, strict=True):
        rows = np.array(drawn, int)
        x, y = np.array(data["xs"]), np.array(data["ys"])
        assert len(rows) == 40
        assert theta[1] == pytest.approx(bootstrap_slope(x, y, [rows])[0])
        assert theta[0] + theta[1] * x[rows].mean() == pytest.approx(
            y[rows].mean()
        )


def test_resamples_draw_every_row_alike_and_independently():
    cases = [[fresh_data(7, 1, 100)[0], 2000]]
    [drawn] = maths("statistics", RESAMPLES.format(field="rows"), cases)
    counts = np.array([np.bincount(np.int_(r), minlength=100) for r in drawn])
    assert counts.mean(axis=0) == pytest.approx(1, abs=0.09)
    assert (counts == 0).mean() == pytest.approx(0.99**100, abs=0.004)
    assert abs(np.corrcoef(counts[1:].flat, counts[:-1].flat)[0, 1]) < 0.01


def test_the_ames_slopes_spread_as_the_robust_error_says_and_fit_the_chart():
    given = settings("bootstrap", "en")
    data = given["data"]
    fitted = sm.OLS(data["ys"], sm.add_constant(data["xs"])).fit()
    assert len(data["xs"]) == 2930
    assert given["theta"][1] == pytest.approx(111.694, abs=5e-4)
    assert given["error"] == pytest.approx(fitted.bse[1])
    assert given["interval"] == pytest.approx(fitted.conf_int()[1])
    cases = [[data, given["most"]]]
    [lines] = maths("statistics", RESAMPLES.format(field="line"), cases)
    slopes = [slope for _, slope in lines]
    assert np.std(slopes) == pytest.approx(fitted.HC3_se[1], rel=0.03)
    low, high = given["slopeRange"]
    assert low < min(slopes) and max(slopes) < high


def test_the_bell_is_the_normal_density():
    cases = [[x, 3, 2] for x in range(-4, 9)]
    assert maths("statistics", "m.bell", cases) == pytest.approx(
        [statistics.NormalDist(3, 2).pdf(x) for x, _, _ in cases]
    )
