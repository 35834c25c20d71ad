"""The slope's standard error by two formulas, from statsmodels."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    model = smf.ols("price ~ area_ft2", data=sales)

    textbook = model.fit()
    textbook_se = textbook.bse["area_ft2"]
    print(f"Textbook standard error: {textbook_se:.2f}")

    robust = model.fit(cov_type="HC3")
    robust_se = robust.bse["area_ft2"]
    print(f"Robust standard error: {robust_se:.2f}")
