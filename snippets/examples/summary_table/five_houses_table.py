"""The regression table of five houses."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    houses = pd.DataFrame()
    houses["area"] = [1, 2, 3, 4, 5]
    houses["price"] = [130, 260, 390, 420, 550]
    fitted = smf.ols("price ~ area", data=houses).fit()
    print(fitted.summary(slim=True))
