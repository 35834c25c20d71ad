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
    prediction = fitted.get_prediction(one_row)
    logs = prediction.summary_frame()
    answer = np.exp(logs).round(-3)  # back to prices, to the nearest 1,000
    price = answer["mean"][0]  # [0] picks the only row
    low = answer["obs_ci_lower"][0]
    high = answer["obs_ci_upper"][0]
    print(f"Price: {price:,.0f} ({low:,.0f} to {high:,.0f})")
