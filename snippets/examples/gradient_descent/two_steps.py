"""The two steps that were worked by hand, taken by the loop."""

from snippets.houses import areas, prices
from snippets.one_feature import descend

if __name__ == "__main__":
    theta0, theta1 = descend(5000, 1000, areas, prices, alpha=0.001, steps=2)
    print(f"θ = ({theta0:.2f}, {theta1:.2f})")
