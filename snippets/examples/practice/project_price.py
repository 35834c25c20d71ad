"""Price one flat, with a range."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    formula = "np.log(price) ~ np.log(area) + floor + year + district"
    fitted = smf.ols(formula, train).fit()

    home = {"district": "Lake", "area": 84.9, "floor": 10, "year": 2003}
    one_row = pd.DataFrame([home])  # her flat, as a table of one row
    table = fitted.get_prediction(one_row).summary_frame()
    logs = table.iloc[0]  # the first row, which is the only one
    prices = np.exp(logs)  # from logs back to prices
    prices = prices.round(-3)  # to the nearest 1,000
    price = prices["mean"]  # the prediction
    low = prices["obs_ci_lower"]  # the low end of its range
    high = prices["obs_ci_upper"]  # the high end
    print(f"Price: {price:,.0f} ({low:,.0f} to {high:,.0f})")
