"""Fit the log of the price, and read the slopes as percentages."""

import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.beyond.features import one_hot
from snippets.data.ames import load_ames, read_ames

if __name__ == "__main__":
    X, y = load_ames()
    places = read_ames()["neighbourhood"]
    columns = one_hot(places, sorted(set(places)))
    wide = np.column_stack([np.log(X[:, 0]), X[:, 1:], columns])
    theta = fit_exact(wide, np.log(y))
    print(f"Slope of log area: {theta[1]:.3f}")
    print(f"Slope of bedrooms: {theta[2]:.3f}")
    first = np.exp(theta[0] + wide[0] @ theta[1:])
    print(f"Prediction for the first house: {first:,.0f} dollars")
    print(f"10% more area: {1.1 ** theta[1] - 1:+.1%}")
    print(f"One more bedroom: {np.exp(theta[2]) - 1:+.1%}")
    print(f"Built ten years later: {np.exp(10 * theta[3]) - 1:+.1%}")
