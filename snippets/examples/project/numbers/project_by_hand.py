"""The friend's flat, priced in steps that a calculator can follow."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, _ = split_sales()
    formula = "np.log(price) ~ np.log(area) + floor + year + district"
    fitted = smf.ols(formula, train).fit()
    home = {"district": "Lake", "area": 84.9, "floor": 10, "year": 2003}
    logs = fitted.get_prediction(pd.DataFrame([home])).summary_frame().iloc[0]
    factor = np.exp(logs["obs_ci_upper"] - logs["mean"])

    slope = round(fitted.params["np.log(area)"], 2)
    log_area = round(np.log(84.9), 3)
    start = round(logs["mean"] - slope * log_area, 3)
    log_price = round(start + slope * log_area, 3)
    price = round(np.exp(log_price), -2)
