"""The slope's error after each step, with the intercept held still."""

from snippets.houses import areas, prices
from snippets.one_feature import gradient

BEST_SLOPE = 7020 / 7  # when the intercept is held at 5000


def errors(alpha: float) -> list[float]:
    """Return the slope's error at the start and after three steps."""
    slope = BEST_SLOPE + 100
    history = [100.0]
    for _ in range(3):
        grad0, grad1 = gradient(5000, slope, areas, prices)
        slope = slope - alpha * grad1
        history.append(round(slope - BEST_SLOPE, 1))
    return history


if __name__ == "__main__":
    small, good, large = errors(0.0001), errors(0.001), errors(0.002)
    print("α = 0.0001:", small)
    print("α = 0.001: ", good)
    print("α = 0.002: ", large)
