"""Both parameters during the first five steps."""

from snippets.houses import areas, prices
from snippets.one_feature import descend

if __name__ == "__main__":
    for steps in range(6):
        theta0, theta1 = descend(5000, 1000, areas, prices, 0.001, steps)
        print(f"Step {steps}: θ = ({theta0:.1f}, {theta1:.1f})")
