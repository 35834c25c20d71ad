"""What the lesson on momentum says, claim by claim."""

from fractions import Fraction as F
from unittest import mock

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import brentq

from snippets import with_numpy
from snippets.beyond.momentum import descend_with_momentum
from tests.support.descent import BEST, GUESS, H, X, Y, after, arrival, errors
from tests.support.formulas import check_formulas


def velocity_after(gradients, beta):
    """Return the length of the last step, given these gradients in turn."""

    def position(steps):
        name = "snippets.beyond.momentum.gradient"
        with mock.patch(name, side_effect=gradients):
            return descend_with_momentum(np.zeros(1), X, Y, 1, beta, steps)[0]

    return position(len(gradients) - 1) - position(len(gradients))


@pytest.fixture
def facts(variables):
    return variables("momentum_facts")


@pytest.mark.parametrize("seed", range(5))
def test_the_code_follows_the_recurrence_of_the_note(seed):
    rng = np.random.default_rng(seed)
    alpha, beta = rng.uniform(0, 0.0017), rng.uniform(0, 1)
    start = GUESS.copy()
    theta = descend_with_momentum(start, X, Y, alpha, beta, 40)
    assert theta - BEST == approx(errors(40, alpha, beta)[-1])
    assert list(start) == [5000, 1000]


def test_the_drawn_path_with_momentum_arrives_and_the_plain_does_not(
    variables,
):
    A, start = np.diag([2, 50]) ** 0.5, np.array([-10, 1.2])
    plain = with_numpy.descend(start, A, np.zeros(2), 0.076, 20)
    ours = descend_with_momentum(start, A, np.zeros(2), 0.076, 0.5, 20)
    assert variables("plot_zigzag")["path"][-1] == approx(ours)
    assert np.linalg.norm(ours) < 0.2 and np.linalg.norm(plain) > 2


@pytest.mark.parametrize("beta", [0, 0.5, 0.9])
def test_drift_adds_up_and_zigzags_cancel(beta):
    assert velocity_after([1, 1] * 200, beta) == approx(1 / (1 - beta))
    assert velocity_after([-1, 1] * 200, beta) == approx(1 / (1 + beta))


def test_the_question_on_three_gradients(facts):
    assert facts["asked"] == velocity_after([8, 8, -8], 0.5) == -2
    assert facts["unfaded"] == velocity_after([8, 8, -8], 1)


def test_the_two_steps_by_hand(facts):
    assert facts["g2"] == approx([433, F(4910, 9)], rel=1e-4)
    assert facts["v2"] == approx([733, F(4910, 9) - 3000], rel=1e-4)
    assert facts["second"] - BEST == approx(errors(2, 0.001, 0.9)[-1])
    assert facts["v2"][0] > 2 * facts["g1"][0]
    assert facts["g1"][1] < 0 < facts["g2"][1]
    assert facts["second"][1] > facts["first"][1]


def test_the_swings_across_the_valley_last_some_dozens_of_steps():
    across = abs(errors(200, 0.001, 0.9) @ np.linalg.eigh(H)[1][:, 1])
    assert across[10:20].max() > across[0] / 2
    assert across[90:].max() < across[0] / 50


def test_ten_thousand_steps_now_give_every_printed_digit(variables):
    assert variables("with_momentum")["theta"] == approx(BEST, abs=1e-4)
    plain = descend_with_momentum(GUESS, X, Y, 0.001, 0, 100)
    assert plain == approx(after(100), rel=1e-12)


def test_the_middle_beta_wins(facts):
    assert [facts["plain"], *facts["steps"]] == [32_892, 3226, 650, 1407]
    for beta, steps in zip([0.9, 0.97, 0.99], facts["steps"]):
        assert arrival(errors(8000, 0.001, beta)) == steps


def test_too_much_momentum_gets_there_first_and_swings():
    history = errors(1500, 0.001, 0.99)
    assert np.argmax(history[:, 0] < 1) == 133
    costs = np.array([with_numpy.cost(BEST + e, X, Y) for e in history])
    swings = [costs[n : n + 220].max() for n in range(133, 1200, 220)]
    assert costs[220] > costs[133] and max(np.diff(swings)) < 0
    assert abs(errors(5000, 0.001, 1)[-500:, 0]).max() > 1800


def test_the_best_pair_takes_354_steps_and_no_neighbour_shrinks_faster(facts):
    alpha, beta = facts["best_alpha"], facts["best_beta"]
    assert [alpha, beta] == approx([0.0033324, 0.94558], rel=2e-5)
    assert facts["fewest"] == arrival(errors(2000, alpha, beta)) == 354
    assert arrival(errors(2000, round(alpha, 7), round(beta, 5))) == 354

    def factor(alpha, beta):
        terms = 1 + beta - alpha * np.linalg.eigvalsh(H)
        return max(abs(np.roots([1, -term, beta])).max() for term in terms)

    assert 1 - factor(alpha, beta) == approx(2 / facts["root"], rel=0.02)
    for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)]:
        nearby = factor(alpha * (1 + a / 1000), beta + b / 1000)
        assert nearby > factor(alpha, beta)


def test_rounding_the_best_rate_upwards_diverges(facts):
    assert abs(errors(500, 0.00334, facts["best_beta"])[-1]).max() > 1e6


def growth(alpha, beta):
    """Return how much momentum's worst error grows a step, in the end."""
    one = np.eye(2)
    step = np.block([[one - alpha * H, -alpha * beta * one], [H, beta * one]])
    return abs(np.linalg.eigvals(step)).max()


def limit(beta):
    """Return the learning rate at which momentum begins to diverge."""
    return brentq(lambda alpha: growth(alpha, beta) - 1, 1e-4, 1, xtol=1e-15)


def adam_by_weights(steps):
    """Return Adam's path and gradients, from weighted means of them all."""
    path, gradients = [GUESS], []
    for t in range(steps):
        gradients.append(H @ (path[-1] - BEST))
        ages = np.arange(t, -1, -1)
        v = np.average(gradients, axis=0, weights=0.9**ages)
        s = np.average(np.square(gradients), axis=0, weights=0.999**ages)
        path.append(path[-1] - v / (np.sqrt(s) + 1e-8))
    return path, np.array(gradients), v, s


def adam_symbols():
    """Return the values of Adam's third step, before it and after."""
    path, g, v_hat, s_hat = adam_by_weights(3)
    v, s = 0.1 * (0.9 * g[0] + g[1]), 0.001 * (0.999 * g[0] ** 2 + g[1] ** 2)
    now = {"v": v, "s": s, "g": g[2], "t": 3, r"\theta": path[2]}
    now |= {r"\hat{v}": v_hat, r"\hat{s}": s_hat}
    now |= {r"\alpha": 1, r"\varepsilon": 1e-8}
    later = {"v": v_hat * 0.271, "s": s_hat * 0.002997001, r"\theta": path[3]}
    return now, later


def symbols(tex, worked):
    """Return the values that a formula speaks of, now and after a step."""
    if "0.9" in tex or "hat" in tex:
        now, later = adam_symbols()
        return (now | later if "^t" in tex else now), later
    flat, steep = np.linalg.eigvalsh(H)
    now = {r"\lambda_{\max}": steep, r"\kappa": steep / flat, r"\beta": 0.7}
    if " < " in tex:
        return now | {r"\alpha": limit(0.7)}, {}
    if r"\kappa" in tex:  # Polyak's pair, in its other usual form
        alpha = 4 / (steep**0.5 + flat**0.5) ** 2
        beta = (1 - (alpha * flat) ** 0.5) ** 2
        return now | {r"\alpha": alpha, r"\beta": beta}, {}
    # The third step, with each velocity read off the move that it caused.
    first, second, third = (
        descend_with_momentum(GUESS, X, Y, 0.001, 0.7, n) for n in (1, 2, 3)
    )
    old, new = (first - second) / 0.001, (second - third) / 0.001
    now |= {r"\alpha": 0.001, r"\theta": second}
    now[r"\nabla J(\theta)"] = with_numpy.gradient(second, X, Y)
    now["v"] = old if "nabla" in tex else new
    return now, {"v": new, r"\theta": third}


def test_the_formulas_hold():
    wrong = [
        (r"v + \nabla", r"v - \nabla"),
        (r"(1 + \beta)", r"(1 - \beta)"),
        (r"\right)^2", r"\right)"),
        ("g^2", "g"),
        (r"\sqrt{\hat{s}}", r"\hat{s}"),
    ]
    check_formulas("momentum", symbols, wrong)


def test_momentum_raises_the_limit(facts):
    assert facts["limit"] == approx(limit(0))
    assert facts["raised_limit"] == approx(limit(0.9))


def test_adam_first_moves_both_parameters_by_alpha(variables):
    path, *_ = adam_by_weights(3)
    assert path[1] - GUESS == approx([-1, 1])
    assert variables("adam_steps")["theta"] == approx(path[3], rel=1e-12)
