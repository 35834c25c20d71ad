"""Ridge shrinks the slopes of useless columns; the lasso removes them."""

import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, Ridge
from sklearn.preprocessing import StandardScaler

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    sales["junk"] = np.random.default_rng(0).normal(size=len(sales))
    names = ["area_ft2", "bedrooms", "year_built", "junk"]
    Z = StandardScaler().fit_transform(sales[names])

    ridge = Ridge(alpha=300).fit(Z, sales["price"]).coef_
    # A small tol asks for a more precise answer.
    lasso = Lasso(alpha=3000, tol=1e-10).fit(Z, sales["price"]).coef_
    for name, a, b in zip(names, ridge, lasso):
        print(f"{name:10}   ridge {round(a):7,}   lasso {round(b):7,}")
