"""What the lesson on PyTorch says, claim by claim."""

import math

import numpy as np
import pytest
from pytest import approx

from sitegen.programs.examples import Example, find
from snippets.exercises.torch_descend import torch_descend
from tests.support.descent import GUESS, X, Y, after
from tests.support.formulas import check_formulas
from tests.support.grading import assert_exercise
from tests.support.line_symbols import any_line


def run_edited(name, old, new):
    """Return the variables of an example, run after one edit."""
    torch = pytest.importorskip("torch")
    program, names = Example(find(name), "en").whole, {}
    assert old in program
    try:
        exec(program.replace(old, new), names)
    finally:
        torch.set_default_dtype(torch.float32)
    return names


def test_autograd_gives_our_own_gradient(variables):
    assert variables("torch_gradient")["grad"] == approx([1e3 / 3, -1e4 / 3])


def test_a_second_backward_adds_to_the_first(variables):
    again = "((theta[0] + theta[1] * x - y) ** 2).mean().div(2).backward()"
    run = run_edited("torch_gradient", "grad = ", f"{again}\ngrad = ")
    assert run["grad"][0] == approx(variables("torch_working")["twice"])
    assert run["grad"][0] == approx(2000 / 3)


def test_our_own_learning_rate_diverges(variables):
    assert all(map(math.isnan, variables("torch_loop")["theta"]))


def test_half_the_rate_takes_our_ten_thousand_steps(variables):
    run = variables("torch_halved")
    assert run["theta"] == approx([3353.35983726, 1045.19837837], abs=1e-8)
    assert np.round(run["theta"], 6) == approx(np.round(run["ours"], 6), 1e-13)


def test_float32_is_off_in_the_third_decimal():
    run = run_edited("torch_halved", "float64", "float32")
    assert 0.0005 < abs(run["theta"][0] - after(10_000)[0]) < 0.01


def test_without_step_the_loss_stays_at_twice_our_cost():
    run = run_edited("torch_loop", "optimiser.step()", "pass")
    assert run["loss"].item() == 1_000_000


def test_the_exercise_computes_what_pytorch_does():
    run = run_edited("torch_loop", "10_000", "5")
    assert torch_descend(GUESS, X, Y, 0.001, 5) == approx(run["theta"], 1e-12)


def test_the_exercise_torch_descend():
    loop = """
    for step in range(steps):
        theta = theta - {}
    return theta
    """
    right = [
        loop.format("2 * lr * X.T @ (X @ theta - y) / len(y)"),
        loop.format("lr * 2 * np.mean(X.T * (X @ theta - y), axis=1)"),
    ]
    wrong = [("twice", loop.format("lr * X.T @ (X @ theta - y) / len(y)"))]
    assert_exercise("torch_descend", right, wrong)


def test_the_formula_holds():
    check_formulas("pytorch", any_line, [("0.002", "0.001")])
