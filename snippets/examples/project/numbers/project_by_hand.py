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
    margin = logs["obs_ci_upper"] - logs["mean"]
    factor = np.exp(margin)

    district = fitted.params.filter(like=home["district"]).index[0]
    names = ["np.log(area)", "floor", "year", district]
    slopes = fitted.params[names].to_numpy()
    start = round(fitted.params.iloc[0], 3)
    parts = np.round(slopes * [np.log(84.9), 10, 2003, 1], 3)
    lake = np.exp(parts[3])
    log_price = start + parts.sum()
    price = round(np.exp(log_price), -2)
