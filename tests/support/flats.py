"""The errors of a polynomial that is fitted to the invented flats."""

from snippets.beyond.ridge import fit_ridge
from snippets.common.scores import rmse
from snippets.data.flats import invent_flats, powers
from snippets.least_squares import fit
from snippets.with_numpy import add_ones

NEW_AGES, NEW_PRICES = invent_flats(1000, seed=100)
SHOWN = 2  # the seed of the lesson's flats


def errors(seed, degree, penalty=None, m=12):
    """Return the RMSE of a polynomial on its own flats and on others."""
    ages, prices = invent_flats(m, seed)
    P = powers(ages, degree)
    plain = penalty is None
    theta = fit(P, prices) if plain else fit_ridge(P, prices, penalty)
    h = add_ones(powers(NEW_AGES, degree)) @ theta
    return rmse(prices, add_ones(P) @ theta), rmse(NEW_PRICES, h)
