"""The wild curve's error on unseen flats."""

from snippets.beyond.ridge import fit_ridge
from snippets.common.scores import rmse
from snippets.data.flats import invent_flats, powers
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    new_ages, new_y = invent_flats(1000, seed=100)
    theta = fit_ridge(powers(ages, 11), y, 0)
    unseen = rmse(new_y, add_ones(powers(new_ages, 11)) @ theta)
