"""Measure the slope's partial derivative by nudging both ways."""

from snippets.houses import areas, prices
from snippets.one_feature import cost


def f(theta0: float, theta1: float) -> float:
    """Return the cost of a line on our three houses."""
    return cost(theta0, theta1, areas, prices)


if __name__ == "__main__":
    above = f(5000, 1001)
    below = f(5000, 999)
    rate = (above - below) / 2  # 1001 and 999 are 2 apart
    print(f"Rate of change: {rate:,.1f}")
