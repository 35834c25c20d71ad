"""The usual checks on a regression, by statsmodels."""

import pandas as pd
import statsmodels.formula.api as smf
from statsmodels.stats.outliers_influence import variance_inflation_factor
from statsmodels.stats.stattools import durbin_watson

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    formula = "price ~ area_ft2 + bedrooms + year_built"
    fitted = smf.ols(formula, data=sales).fit()

    watson = durbin_watson(fitted.resid)
    print(f"Durbin-Watson statistic: {watson:.3f}")

    columns = fitted.model.exog  # a column of ones, then the features
    for j in [1, 2, 3]:
        name = fitted.model.exog_names[j]
        vif = variance_inflation_factor(columns, j)
        print(f"VIF of {name}: {vif:.2f}")

    influence = fitted.get_influence()
    sales["leverage"] = influence.hat_matrix_diag
    sales["cook"], p_values = influence.cooks_distance
    strongest = sales.nlargest(4, "cook")
    print(strongest[["area_ft2", "price", "leverage", "cook"]].round(3))

    print(f"AIC of this model: {fitted.aic:,.1f}")
