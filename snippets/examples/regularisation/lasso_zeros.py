"""Ridge shrinks the slopes of useless columns; the lasso removes them."""

import numpy as np

from snippets.beyond.lasso import fit_lasso
from snippets.beyond.ridge import fit_ridge
from snippets.common.scaling import standardise
from snippets.data.ames import load_ames

if __name__ == "__main__":
    X, y = load_ames()
    junk = np.random.default_rng(0).normal(size=len(y))
    Z, _, _ = standardise(np.column_stack([X, junk]))
    ridge = fit_ridge(Z, y, penalty=300)[1:]
    lasso = fit_lasso(Z, y, penalty=3000)[1:]
    names = ["area_ft2", "bedrooms", "year_built", "junk"]
    for name, a, b in zip(names, ridge, lasso):
        print(f"{name:10}   ridge {round(a):7,}   lasso {round(b):7,}")
