"""What goes with being ten years newer, and how sure we are."""

import numpy as np
import statsmodels.formula.api as smf

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    short = "np.log(price) ~ np.log(area) + floor + year"
    full = "np.log(price) ~ np.log(area) + floor + year + district"
    formulas = {"Without district": short, "With district": full}
    for name, formula in formulas.items():
        fitted = smf.ols(formula, train).fit(cov_type="HC3")
        # Ten years add 10 slopes to the log; exp makes that a factor.
        effect = np.exp(10 * fitted.params["year"]) - 1
        low, high = np.exp(10 * fitted.conf_int().loc["year"]) - 1
        print(f"{name}: {effect:+.1%} ({low:+.1%} to {high:+.1%})")
