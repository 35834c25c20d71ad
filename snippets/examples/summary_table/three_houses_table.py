"""The regression table of the three houses."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    houses = pd.DataFrame()
    houses["area"] = [30, 50, 10]
    houses["price"] = [34000, 56000, 14000]
    fitted = smf.ols("price ~ area", data=houses).fit()
    print(fitted.summary(slim=True))
