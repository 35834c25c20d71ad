"""The entries of the five houses' regression table."""

import pandas as pd
import statsmodels.formula.api as smf

from snippets.data.five_houses import five_areas, five_prices

if __name__ == "__main__":
    houses = pd.DataFrame({"area": five_areas, "price": five_prices})
    fitted = smf.ols("price ~ area", data=houses).fit()
    coef, errors = fitted.params.to_numpy(), fitted.bse.to_numpy()
    t, p = fitted.tvalues.to_numpy(), fitted.pvalues.to_numpy()
    low, high = fitted.conf_int().loc["area"]
