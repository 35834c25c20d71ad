"""The answers to the questions about the gradient."""

from snippets.houses import areas, prices
from snippets.one_feature import cost, gradient, predict

if __name__ == "__main__":
    before = cost(5000, 1000, areas, prices)
    after = cost(5000, 1001, areas, prices)
    behind = cost(5000, 999, areas, prices)
    both = cost(4999.9, 1001, areas, prices)
    fall = before - after
    high = gradient(9000, 1200, areas, prices)
    r = [predict(5000, 1000, x) - y for x, y in zip(areas, prices)]
    rx = [residual * x for residual, x in zip(r, areas)]
    sums = [sum(r), sum(rx)]
    foreseen = 3 * gradient(5000, 1000, areas, prices)[0]
    real_rise = cost(5003, 1000, areas, prices) - before
