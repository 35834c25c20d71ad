"""Descend with too large a learning rate."""

from snippets.houses import areas, prices
from snippets.one_feature import cost, descend, gradient

if __name__ == "__main__":
    for steps in [0, 1, 2, 3, 2000, 3000]:
        theta0, theta1 = descend(
            5000, 1000, areas, prices, alpha=0.002, steps=steps
        )
        _, grad1 = gradient(theta0, theta1, areas, prices)
        try:
            J = f"{cost(theta0, theta1, areas, prices):.3g}"
        except OverflowError:
            J = "OverflowError"
        print(f"{steps:4}  grad1 = {grad1:<+10.3g} J = {J}")
