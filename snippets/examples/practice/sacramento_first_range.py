"""A first range for the Sacramento house, for the reader to improve."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.model_selection import train_test_split

if __name__ == "__main__":
    sales = pd.read_csv("sacramento.csv")
    # 1. Put your two rules from step 1 here.
    train, test = train_test_split(sales, test_size=0.2, random_state=0)

    # 2. Add the other three columns to the formula.
    formula = "np.log(price) ~ np.log(sqft)"
    fitted = smf.ols(formula, train).fit()

    house = {"city": "ELK_GROVE", "sqft": 1800, "beds": 3, "baths": 2}
    one_row = pd.DataFrame([house])  # the house, as a table of one row
    logs = fitted.get_prediction(one_row).summary_frame()
    prices = np.exp(logs)  # from logs back to prices
    low = prices["obs_ci_lower"][0]  # the low end of its range
    high = prices["obs_ci_upper"][0]  # the high end
    print(f"From {low:,.0f} to {high:,.0f} dollars")
