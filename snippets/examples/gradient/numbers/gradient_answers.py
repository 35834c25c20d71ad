"""The answers to the questions about the gradient."""

from snippets.houses import areas, prices
from snippets.one_feature import cost, gradient, predict

if __name__ == "__main__":
    before = cost(5000, 1000, areas, prices)
    after = cost(5000, 1001, areas, prices)
    behind = cost(5000, 999, areas, prices)
    fall = before - after
    rates = [after - before, before - behind]
    grad0, grad1 = gradient(5000, 1000, areas, prices)
    tangent_fall = -grad1
    moves = [(-0.003, 0), (0, 0.003), (-0.003, 0.003)]
    changes = [grad0 * a + grad1 * b for a, b in moves]
    moved = [cost(5000 + a, 1000 + b, areas, prices) for a, b in moves]
    low = gradient(4000, 900, areas, prices)
    r = [predict(5000, 1000, x) - y for x, y in zip(areas, prices)]
    rx = [residual * x for residual, x in zip(r, areas)]
    sums = [sum(r), sum(rx)]
    foreseen = 3 * grad0
    real_rise = cost(5003, 1000, areas, prices) - before
