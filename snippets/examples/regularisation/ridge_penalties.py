"""Try several penalties on the polynomial of degree 11."""

from snippets.beyond.ridge import fit_ridge
from snippets.common.scores import rmse
from snippets.data.flats import invent_flats, powers
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    new_ages, new_y = invent_flats(1000, seed=100)
    X, new_X = powers(ages, 11), powers(new_ages, 11)
    for penalty in (0, 0.001, 0.1, 10, 1000):
        theta = fit_ridge(X, y, penalty)
        seen = rmse(y, add_ones(X) @ theta)
        new = rmse(new_y, add_ones(new_X) @ theta)
        print(f"λ = {penalty:<5}: training {seen:5,.0f}, unseen {new:5,.0f}")
