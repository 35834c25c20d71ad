"""What the lesson on overfitting says is true, and not of one seed only."""

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.beyond.exact import held_out_rmse
from snippets.beyond.validation import cross_validate, deal
from snippets.common.scores import rmse, split
from snippets.data.flats import NOISE, invent_flats, powers
from snippets.examples.overfitting.leaky_choice import best_columns
from tests.support.ames import X, y
from tests.support.flats import SHOWN, errors
from tests.support.formulas import check_formulas
from tests.support.libraries import check_library_agrees


def test_training_error_only_falls_and_reaches_zero():
    for seed in range(10):
        seen = [errors(seed, degree)[0] for degree in range(1, 12)]
        assert (np.diff(seen) < 0).all()
        assert seen[-1] < 1e-3


def test_the_line_underfits_and_degree_11_overfits(variables):
    new = np.array([[errors(s, d)[1] for d in (1, 2, 11)] for s in range(50)])
    assert (new.argmin(axis=1) == 1).all()
    for line, parabola, wild in (new[SHOWN], np.median(new, axis=0)):
        assert parabola == approx(NOISE, rel=0.15)
        assert wild > line > 2 * parabola
    assert variables("polynomial_degrees")["new"] == approx(new[SHOWN, 2])


def test_degree_11_gives_a_young_flat_about_half_its_worth(variables):
    run = variables("plot_wild_curve")
    assert run["predicted"] / run["worth"] == approx(0.5, abs=0.05)


def test_about_three_in_a_hundred_guess_five_tosses():
    guesses = np.random.default_rng(0).integers(2, size=(1000, 100, 5))
    assert guesses.all(axis=2).sum(axis=1).mean() == approx(3, abs=0.3)


def test_a_pipeline_subtracts_the_mean_of_its_training_rows():
    values = [[10], [20], [30], [100]]
    model = make_pipeline(StandardScaler(), LinearRegression())
    assert model.fit(values[:3], [1, 2, 3])[0].mean_ == [20]
    assert np.mean(values) == 40


def test_more_rows_cure_overfitting():
    for seed in range(10):
        assert errors(seed, 11, m=200)[1] < 1.15 * NOISE
        assert errors(seed, 1, m=200)[1] > 2 * NOISE


def test_degree_2_is_the_best_of_all_on_unseen_flats():
    assert min(range(1, 12), key=lambda d: errors(SHOWN, d)[1]) == 2


def test_bias_variance_and_noise_add_up_to_the_measured_error(variables):
    parts = variables("error_parts")["parts"]
    for degree, (*_, total) in parts.items():
        squares = [errors(seed, int(degree))[1] ** 2 for seed in range(200)]
        assert np.mean(squares) / 1e6 == approx(total, rel=0.08)
    bias, spread, _, total = np.array(list(parts.values())).T
    assert (np.diff(bias) < 0).all() and (np.diff(spread) > 0).all()
    assert total.argmin() == 1


@pytest.mark.parametrize(("m", "k"), [(12, 4), (23, 5), (9, 9)])
def test_cross_validation_is_scikit_learns_on_even_folds(m, k):
    rng, folds = np.random.default_rng(m), deal(m, k)
    rows, targets = rng.normal(size=(m, 2)), rng.normal(size=m)
    assert set(np.bincount(folds)) <= {m // k, m // k + 1}
    scores = cross_val_score(
        LinearRegression(),
        rows,
        targets,
        cv=KFold(k, shuffle=True, random_state=0),
        scoring="neg_root_mean_squared_error",
    )
    assert cross_validate(rows, targets, folds) == approx(-scores)


@pytest.mark.parametrize("seed", range(3))
def test_cross_validation_chooses_degree_2(seed):
    ages, prices = invent_flats(12, SHOWN)
    folds = deal(12, 4, seed)
    scores = [
        cross_validate(powers(ages, d), prices, folds) for d in range(1, 6)
    ]
    assert np.mean(scores, axis=1).argmin() == 1


def test_choosing_before_the_split_beats_the_baseline_on_noise():
    train, test = split(100)
    leaky, honest = [], []
    for seed in range(20):
        rng = np.random.default_rng(seed)
        rows, noise = rng.normal(size=(100, 2000)), rng.normal(size=100)
        baseline = rmse(noise[test], noise[train].mean())
        for seen, shares in [(slice(None), leaky), (train, honest)]:
            chosen = rows[:, best_columns(rows[seen], noise[seen])]
            shares.append(held_out_rmse(chosen, noise, train, test) / baseline)
    assert leaky[0] < 1 < honest[0]
    assert np.mean(leaky) < 0.9 and np.mean(honest) > 1.1


def test_the_leak_shown_beats_the_baseline(variables):
    found = variables("leaky_choice")
    assert found["leaky"] < found["baseline"] < found["honest"]


def test_a_scaler_leaves_a_plain_line_as_it_was(variables):
    plain = cross_validate(X, y, deal(len(y), 5))
    assert variables("ames_first_pipeline")["scores"] == approx(
        -np.array(plain)
    )
    assert np.ptp(plain) > 2000


@pytest.mark.parametrize(
    ("by_hand", "library"),
    [
        ("polynomial_degrees", "degree_errors"),
        ("choose_degree", "choose_degree_sklearn"),
    ],
)
def test_numpy_and_the_library_print_the_same(by_hand, library):
    check_library_agrees([by_hand], library)


def test_the_formula_is_a_polynomial():
    theta = [2, -3, 5, 7]
    names = {rf"\theta_{j}": value for j, value in enumerate(theta)}
    names |= {"x": 1.5, "h(x)": np.polynomial.Polynomial(theta)(1.5)}
    wrong = [("x^3", "x^2")]
    check_formulas("overfitting", lambda tex, worked: (names, {}), wrong)
