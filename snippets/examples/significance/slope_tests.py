"""The t and p of a slope, by statsmodels."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")[::75]
    fitted = smf.ols("price ~ bedrooms", data=sales).fit()
    t = fitted.tvalues["bedrooms"]
    p = fitted.pvalues["bedrooms"]
    print(f"t = {t:.2f}, p = {p:.2f}")
