"""The numbers that the lesson on the regression table quotes about Ames."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from statsmodels.stats.outliers_influence import variance_inflation_factor
from statsmodels.stats.stattools import durbin_watson

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    formula = "price ~ area_ft2 + bedrooms + year_built"
    fitted = smf.ols(formula, data=sales).fit()
    coef, errors = fitted.params.to_dict(), fitted.bse.to_dict()
    t = fitted.tvalues.to_dict()
    f, r2, freedom = fitted.fvalue, fitted.rsquared, fitted.df_resid
    bedroom_drop = -round(coef["bedrooms"], -1)
    interval = fitted.conf_int().loc["area_ft2"].tolist()

    repaired = fitted.model.fit(cov_type="HC3")
    robust, robust_ts = repaired.bse.to_dict(), repaired.tvalues.to_dict()
    robust_interval = repaired.conf_int().loc["area_ft2"].tolist()
    districts = {"groups": sales["neighbourhood"].factorize()[0]}
    clustered = fitted.model.fit(cov_type="cluster", cov_kwds=districts)
    clustered_ts = clustered.tvalues.to_dict()

    vif = [variance_inflation_factor(fitted.model.exog, j) for j in [1, 2, 3]]
    watson = durbin_watson(fitted.resid)
    cook = np.sort(fitted.get_influence().cooks_distance[0])[::-1][:4]
    aic = fitted.aic
    aic_of_area = smf.ols("price ~ area_ft2", data=sales).fit().aic
