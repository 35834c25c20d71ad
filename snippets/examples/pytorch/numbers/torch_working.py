"""The numbers of the questions about PyTorch."""

from snippets.houses import areas, prices
from snippets.one_feature import gradient

if __name__ == "__main__":
    twice = 2 * gradient(5000, 1000, areas, prices)[0]
