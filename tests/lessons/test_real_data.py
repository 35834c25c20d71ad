"""What the lesson on real data says is true, and not of one split only."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats
from sklearn import metrics
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

from snippets.beyond.exact import fit_exact, held_out_rmse
from snippets.common.scores import mae, r_squared, rmse, split
from snippets.with_numpy import add_ones
from tests.support.ames import PLAIN, TABLE, X, fifths, ols, y
from tests.support.formulas import check_formulas
from tests.support.libraries import check_library_agrees

SPLITS = [split(len(y), seed) for seed in range(100)]


def test_ames_gives_the_known_line_in_each_unit(variables):
    found = variables("ames_units")
    assert len(y) == 2930
    assert found["intercept"] == approx(13289.634, abs=5e-4)
    assert found["slope"] == approx(111.694, abs=5e-4)
    assert round(found["per_pyeong"]) == 3974
    assert round(found["per_m2"]) == 1202


def test_three_features_give_statsmodels_coefficients(variables):
    fitted = ols(PLAIN)
    assert variables("ames_numpy")["theta"] == approx(fitted.params.tolist())
    assert fitted.params["bedrooms"] < 0
    assert round(fitted.rsquared, 4) == 0.6901


def test_a_feature_of_noise_lowers_the_cost_a_little():
    least = rmse(y, add_ones(X) @ fit_exact(X, y))
    for noise in np.random.default_rng(0).normal(size=(20, len(y))):
        wider = np.column_stack([X, noise])
        error = rmse(y, add_ones(wider) @ fit_exact(wider, y))
        assert 0.99 * least < error < least


def test_a_split_hides_a_fifth_and_loses_no_row():
    for train, test in SPLITS[:5]:
        assert len(test) == 586
        assert sorted([*train, *test]) == list(range(2930))


def test_the_scores_are_scikit_learns(variables):
    train, test = SPLITS[1]
    h = LinearRegression().fit(X[train], y[train]).predict(X[test])
    error = metrics.root_mean_squared_error(y[test], h)
    score = metrics.r2_score(y[test], h)
    assert variables("ames_held_out")["all_three"] == approx(error)
    assert variables("ames_facts")["score"] == approx(score)
    assert r_squared(y[test], h) == approx(score)
    assert mae(y[test], h) == approx(metrics.mean_absolute_error(y[test], h))


def test_the_small_question_has_the_answers_by_hand(variables):
    facts = variables("ames_facts")
    assert [facts["small_rmse"], facts["small_mae"]] == approx([13**0.5, 2.5])


def test_the_three_models_rank_the_same_on_every_split():
    errors = np.array(
        [
            [rmse(y[test], y[train].mean())]
            + [held_out_rmse(X[:, :d], y, train, test) for d in (1, 3)]
            for train, test in SPLITS
        ]
    )
    assert (np.diff(errors) < 0).all()
    assert errors[1] / errors[1, 0] == approx([1, 2 / 3, 1 / 2], abs=0.03)


def test_the_residuals_form_an_arch_and_a_funnel():
    arches = 0
    for train, test in SPLITS:
        h = add_ones(X[test]) @ fit_exact(X[train], y[train])
        low, _, middle, _, high = fifths(h - y[test], by=h)
        assert high.std() > 2 * low.std()
        assert low.mean() < 0 < middle.mean()
        arches += high.mean() < 0  # the outliers can lift this end
    assert arches >= 90


def test_the_three_worst_misses_are_huge_unfinished_homes(variables):
    fitted = ols(PLAIN)
    squares = fitted.resid.to_numpy() ** 2
    worst = np.argsort(squares)[-3:]
    assert set(worst) == set(np.argsort(X[:, 0])[-3:])
    assert TABLE["partial"][worst].all()
    assert y[worst] == approx(np.median(y), rel=0.2)
    share = squares[worst].sum() / squares.sum()
    assert variables("ames_facts")["share"] == approx(share)
    drawn = variables("plot_ames_outliers")
    rest = stats.linregress(np.delete(X[:, 0], worst), np.delete(y, worst))
    assert drawn["without"][1] == approx(rest.slope)
    assert round(1 - drawn["line"][1] / rest.slope, 2) == 0.05
    assert rest.slope > drawn["line"][1]


@pytest.mark.parametrize("cut", [1950, 1960, 1970, 1980])
def test_old_houses_underprice_new_ones_without_warning(cut):
    old, new = np.flatnonzero(X[:, 2] < cut), X[:, 2] >= 2000
    train, test = (old[rows] for rows in split(len(old)))
    r = add_ones(X[:, 2]) @ fit_exact(X[train, 2], y[train]) - y
    assert r[new].mean() < -70_000
    assert abs(r[test].mean()) < 10_000


def test_usual_values_can_make_an_impossible_house(variables):
    assert (abs(X - [500, 6, 1900]) <= [10, 0, 0]).any(axis=0).all()
    facts = variables("ames_facts")
    assert facts["cramped"] < 0
    assert facts["smallest_with_six"] == X[X[:, 1] == 6, 0].min()


@pytest.mark.parametrize("seed", range(3))
def test_split_picks_the_rows_that_scikit_learn_does(seed):
    expected = train_test_split(range(2930), test_size=0.2, random_state=seed)
    assert [rows.tolist() for rows in SPLITS[seed]] == expected


def test_the_plotted_split_shows_the_arch(variables):
    means = [mean for _, mean in variables("plot_ames_residuals")["trend"]]
    assert means[0] < 0 < means[2] and means[4] < 0


@pytest.mark.parametrize(
    ("by_hand", "library"),
    [
        ("ames_numpy", "ames_three_features"),
        ("ames_held_out", "ames_split"),
        ("ames_scores", "ames_scores_sklearn"),
    ],
)
def test_numpy_and_the_library_print_the_same(by_hand, library):
    check_library_agrees([by_hand], library)


def test_the_formulas_hold_for_the_four_houses():
    prices, h = np.array([130, 190, 210, 270]), np.array([150, 170, 220, 270])
    fitted = ols(PLAIN)
    names = {rf"\theta_{j}": value for j, value in enumerate(fitted.params)}
    names |= {f"x_{j + 1}": X[:, j] for j in range(3)}
    names |= {
        "h(x)": fitted.fittedvalues.to_numpy(),
        "m": 4,
        "r_i": h - prices,
        "y_i": prices,
        r"\bar{y}": prices.mean(),
        r"\mathrm{RMSE}": metrics.root_mean_squared_error(prices, h),
        r"\mathrm{MAE}": metrics.mean_absolute_error(prices, h),
        "R^2": metrics.r2_score(prices, h),
    }
    wrong = [("{1}{m}", "{1}{2m}"), (r"1 - \frac{\sum", r"\frac{\sum")]
    check_formulas("real-data", lambda tex, worked: (names, {}), wrong)
