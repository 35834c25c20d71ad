"""The four rounds of cross-validation at degree 2."""

from snippets.beyond.validation import cross_validate, deal
from snippets.data.flats import invent_flats, powers

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    errors = cross_validate(powers(ages, 2), y, deal(12, k=4))
    mean = sum(errors) / len(errors)
