"""Nudge the slope, and see how fast the cost changes."""

from snippets.houses import areas, prices
from snippets.one_feature import cost

if __name__ == "__main__":
    before = cost(5000, 1000, areas, prices)
    for size in (1, 0.1, 0.01, 0.001, 0.0001):
        after = cost(5000, 1000 + size, areas, prices)
        rate = (after - before) / size
        print(f"nudge {size:<6}  rate {rate:,.1f}")
