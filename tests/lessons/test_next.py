"""What the last lesson says is true, and not of one seed only."""

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.special import expit
from sklearn.linear_model import SGDRegressor
from sklearn.metrics import log_loss

from snippets.beyond.logistic import logistic_gradient, sigmoid
from snippets.beyond.minibatch import batches, train
from snippets.beyond.network import (
    network,
    network_gradient,
    neurons,
    train_network,
)
from snippets.common.scaling import standardise
from snippets.common.scores import rmse
from snippets.data.flats import NOISE, invent_flats
from snippets.with_numpy import add_ones, descend, gradient
from tests.support.ames import X, y
from tests.support.formulas import check_formulas
from tests.support.libraries import check_library_agrees
from tests.support.nudging import nudged

Z = standardise(X)[0]
A, m, ZERO = add_ones(Z), len(y), np.zeros(4)
BEST = np.linalg.lstsq(A, y)[0]
LEAST = rmse(y, A @ BEST)
NEW_AGES, NEW_PRICES = invent_flats(1000, seed=100)
SHOWN = 2  # the seed of the lesson's flats


def test_an_epoch_reads_each_row_once_in_a_new_order():
    drawn = list(batches(10, size=4, epochs=2))
    assert [len(rows) for rows in drawn] == [4, 4, 2] * 2
    first, second = np.concatenate(drawn).reshape(2, 10).tolist()
    assert first != second
    assert sorted(first) == sorted(second) == list(range(10))


def test_one_batch_of_all_rows_is_plain_descent():
    theta = train(gradient, ZERO, A, y, 0.1, batches(m, m, epochs=7))
    assert theta == approx(descend(ZERO, A, y, 0.1, 7))


@pytest.mark.parametrize("seed", range(5))
def test_mini_batches_get_further_in_an_epoch(seed):
    theta = train(gradient, ZERO, A, y, 0.05, batches(m, 32, 1, seed))
    assert rmse(y, A @ theta) < 1.03 * LEAST
    for alpha in np.linspace(0.1, 2, 20):
        assert rmse(y, A @ descend(ZERO, A, y, alpha, 1)) > 1.1 * LEAST


def test_a_fixed_rate_jitters_and_a_shrinking_one_calms_it():
    def distance(rates):
        theta, far = ZERO, []
        for seed, alpha in enumerate(rates):
            theta = train(
                gradient, theta, A, y, alpha, batches(m, 32, 1, seed)
            )
            far.append(np.linalg.norm(theta - BEST))
        return np.mean(far[-10:])

    fixed = distance([0.05] * 40)
    assert fixed > 1000
    assert distance(0.05 / np.arange(1, 41)) < fixed / 5


def test_sgd_regressor_is_our_loop_with_one_row_and_a_shrinking_rate():
    model = SGDRegressor(penalty=None, shuffle=False, max_iter=1, tol=None)
    model.fit(Z, y)
    theta = ZERO
    for i in range(m):
        theta = train(gradient, theta, A, y, 0.01 / (i + 1) ** 0.25, [[i]])
    assert theta == approx([*model.intercept_, *model.coef_])


@pytest.mark.parametrize("seed", range(5))
def test_both_land_near_the_exact_answer_but_not_on_it(seed):
    theta = train(gradient, ZERO, A, y, 0.05, batches(m, 32, 3, seed))
    model = SGDRegressor(penalty=None, random_state=seed).fit(Z, y)
    for h in (A @ theta, model.predict(Z)):
        assert LEAST + 1 < rmse(y, h) < 1.02 * LEAST


def test_sgd_regressor_needs_standardised_features():
    model = SGDRegressor(penalty=None, random_state=0).fit(X, y)
    assert rmse(y, model.predict(X)) > 1000 * LEAST


@pytest.mark.parametrize("seed", range(5))
def test_the_networks_gradient_is_the_slope_of_its_cost(seed):
    rng = np.random.default_rng(seed)
    theta, (z, target) = rng.normal(size=25), rng.normal(size=(2, 9))

    def J(t):
        v, w, b = t[1:9], t[9:17], t[17:]
        h = [t[0] + v @ np.maximum(0, w * x + b) for x in z]
        return ((h - target) ** 2).mean() / 2

    slope = network_gradient(theta, z, target)
    assert slope == approx(nudged(J, theta), abs=1e-6)


def test_networks_near_the_noise_from_starts_that_end_apart(variables):
    ages, prices = invent_flats(200, SHOWN)
    z, new_z = ((a - ages.mean()) / ages.std() for a in (ages, NEW_AGES))
    target = (prices - prices.mean()) / prices.std()
    thetas = [train_network(z, target, seed) for seed in range(8)]
    assert variables("network_training")["theta"] == approx(thetas[4])
    for theta in thetas:
        h = prices.mean() + prices.std() * network(theta, new_z)
        assert rmse(NEW_PRICES, h) == approx(NOISE, rel=0.15)
    curves = np.array([network(theta, z) for theta in thetas])
    assert (abs(curves[1:] - curves[0]).max(axis=1) > 0.02).all()


@pytest.mark.parametrize("seed", range(5))
def test_the_logistic_gradient_is_the_slope_of_the_log_loss(seed):
    rng = np.random.default_rng(seed)
    rows, theta, yes = (
        rng.normal(size=(8, 3)),
        rng.normal(size=3),
        np.arange(8) % 2,
    )
    slope = nudged(lambda t: log_loss(yes, sigmoid(rows @ t)), theta)
    assert logistic_gradient(theta, rows, yes) == approx(slope, abs=1e-6)


def test_the_same_loop_reaches_statsmodels_logistic_fit(variables):
    fitted = sm.Logit(y > 200_000, A[:, :2]).fit(disp=False)
    ours = variables("logistic_training")
    assert ours["theta"] == approx(fitted.params, rel=1e-6)
    assert variables("logistic_sklearn")["chance"] == approx(
        ours["chance"], 1e-5
    )


def test_a_straight_line_leaves_the_range_of_probabilities():
    line = np.polyval(np.polyfit(X[:, 0], y > 200_000, 1), X[:, 0])
    assert line.min() < 0 and line.max() > 1


def test_the_log_loss_punishes_confident_mistakes():
    costs = [
        log_loss([fact], [said], labels=[0, 1])
        for fact, said in [(1, 0.9), (0, 0.99)]
    ]
    assert costs == approx([0.1, 4.6], abs=0.01)


def test_backpropagation_by_hand_gives_6_and_12(variables):
    found = variables("network_check")
    assert [found["grad_b"], found["grad_w"]] == [6, 12]
    assert (found["after"] - found["before"]) / 1e-6 == approx(12, abs=1e-3)


def test_the_review_has_the_answers_by_hand(variables):
    found = variables("review_answers")
    names = ["J", "no_half", "stepped", "uphill", "no_x"]
    assert [found[name] for name in names] == approx([2, 4, 1.4, 0.6, 1.2])
    assert np.mean([2] * 100 + [6] * 300) == 5


def test_residuals_add_up_to_zero_but_are_not_half_positive():
    r = A @ BEST - y
    assert r.mean() == approx(0, abs=1e-6)
    assert (r > 0).sum() != (r < 0).sum()


def test_half_of_four_rows_points_the_same_way_and_finds_the_line(variables):
    run = variables("minibatch_small")
    x, target = np.array(sorted(run["rows"])).T
    rows = add_ones(x)
    slopes = [
        gradient(np.zeros(2), rows[batch], target[batch])[1]
        for batch in ([0, 1, 2, 3], [0, 2], [1, 3])
    ]
    assert slopes == [-70 / 4, -24 / 2, -46 / 2] == [-17.5, -12, -23]
    assert [run["theta0"], run["theta1"]] == approx([1, 2], abs=0.005)


def test_the_table_of_the_sigmoid():
    squeezed = sigmoid(np.array([-4, -2, 0, 2, 4]))
    assert squeezed.round(2).tolist() == [0.02, 0.12, 0.5, 0.88, 0.98]


def test_the_students_have_even_chances_at_three_and_a_half_hours(variables):
    run = variables("logistic_students")
    hours, passed = np.array(run["rows"]).T
    fitted = sm.Logit(passed, add_ones(hours)).fit(disp=False)
    theta = [run["theta0"], run["theta1"]]
    assert theta == approx(fitted.params, rel=1e-6)
    assert -theta[0] / theta[1] == approx(3.5)
    assert np.round(theta, 2).tolist() == [-4.25, 1.21]
    assert round(-4.25 + 1.21 * 5, 2) == 1.8
    assert round(expit(1.8), 2) == round(run["chance"], 2) == 0.86
    line = variables("plot_sigmoid")["line"]
    assert line[0] < 0 and line[-1] > 1


def test_two_neurons_make_a_v(variables):
    assert variables("network_by_hand")["h"] == [5, 3, 1, 4, 7]
    assert variables("plot_neurons")["h"] == [5, 3, 1, 4, 7]


def test_scikit_learn_prints_the_same_probabilities():
    check_library_agrees(["logistic_training"], "logistic_sklearn")


def test_the_formulas_hold():
    rng = np.random.default_rng(7)
    weights, rows = rng.normal(size=25), add_ones(rng.normal(size=6))
    v, w, b = weights[1:].reshape(3, -1)
    yes, h = np.arange(6) % 2, expit(rows @ weights[:2])
    logistic = {"h": h, "h_i": h, "y": yes, "y_i": yes, "X": rows, "m": 6}
    logistic |= {"z": 0.6, r"\mathrm{sigmoid}": sigmoid, "J": log_loss(yes, h)}
    logistic[r"\nabla J"] = logistic_gradient(weights[:2], rows, yes)
    bent = {"x": 0.6, "v_k": v, "w_k": w, "b_k": b, r"\theta_0": weights[0]}
    bent["a_k"] = neurons(weights, np.array([0.6]))[0]
    bent["h"] = lambda x: network(weights, np.array([x]))

    def symbols(tex, worked):
        return bent if "a_k" in tex else logistic, {}

    wrong = [("(-z)", "(z)"), ("J = -", "J = "), ("+ b_k", "- b_k")]
    check_formulas("next", symbols, wrong)


def test_the_dotted_lines_mark_the_four_sharpest_bends(variables):
    run = variables("plot_network")
    ages, _ = invent_flats(200, SHOWN)

    def bend(age):
        z = (age + np.array([-0.01, 0, 0.01]) - ages.mean()) / ages.std()
        return abs(np.diff(network(np.array(run["theta"]), z), 2)[0])

    corners = [age for age in run["corners"] if 0 < age < 40]
    assert sorted(corners, key=bend)[-4:] == approx(run["sharpest"])


def test_the_table_of_two_students():
    X, y = np.array([[1, 5], [1, 2]]), np.array([1, 0])
    r = X @ [0, 0.1] - y
    assert r == approx([-0.5, 0.2]) and X.T @ r == approx([-0.3, -2.1])


def test_a_nudge_of_w_passes_along_the_chain():
    def predicted(w):  # intercept, then the v, w and b of both neurons
        return network(np.array([1, 3, 2, w, -1, -2, 2]), np.array([4.0]))

    assert predicted(1) == approx(7)
    assert predicted(1.1) - predicted(1) == approx(1.2)
