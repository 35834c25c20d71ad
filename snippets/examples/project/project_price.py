"""Price one flat, with a range."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    formula = "np.log(price) ~ np.log(area) + floor + year + district"
    fitted = smf.ols(formula, train).fit()

    flat = {"district": "Lake", "area": 84.9, "floor": 10, "year": 2003}
    one_row = pd.DataFrame([flat])  # her flat, as a table of one row
    logs = fitted.get_prediction(one_row).summary_frame()
    logs = logs[["mean", "obs_ci_lower", "obs_ci_upper"]]
    print(logs.round(3))

    # np.exp undoes the log; round(-3) rounds to the nearest 1,000.
    price, low, high = np.exp(logs).round(-3).iloc[0]  # the only row
    print(f"Price: {price:,.0f} ({low:,.0f} to {high:,.0f})")
