"""The regression table of Ames, with three features."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    formula = "price ~ area_ft2 + bedrooms + year_built"
    fitted = smf.ols(formula, data=sales).fit()
    print(fitted.summary(slim=True))
