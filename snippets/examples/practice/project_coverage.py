"""Count how many test sales lie within their ranges."""

import numpy as np
import statsmodels.formula.api as smf

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    formula = "np.log(price) ~ np.log(area) + floor + year + district"
    fitted = smf.ols(formula, train).fit()

    answers = np.exp(fitted.get_prediction(test).summary_frame())
    prices = test["price"].to_numpy()  # a plain array, in the same order
    above_low = prices >= answers["obs_ci_lower"]
    below_high = prices <= answers["obs_ci_upper"]
    held = (above_low & below_high).mean()  # the share with both True
    tested = len(test)
    print(f"The ranges hold {held:.1%} of {tested} test sales")
