"""Build a prediction interval in logarithms, and bring it back to dollars."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    formula = "np.log(price) ~ np.log(area_ft2)"
    fitted = smf.ols(formula, data=sales).fit()

    new = pd.DataFrame({"area_ft2": [800, 1500, 3000]})
    ranges = fitted.get_prediction(new).summary_frame()
    new["low"] = np.exp(ranges["obs_ci_lower"])
    new["high"] = np.exp(ranges["obs_ci_upper"])
    print(new.round(-2))  # to the nearest hundred
