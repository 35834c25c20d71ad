"""The slopes of 40 Ames sales, rounded as the lesson quotes them."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")[::75]
    bedrooms = smf.ols("price ~ bedrooms", data=sales).fit()
    slope = round(bedrooms.params["bedrooms"], -3)
    error = round(bedrooms.bse["bedrooms"], -3)
    area = smf.ols("price ~ area_ft2", data=sales).fit()
    area_slope, area_error = area.params["area_ft2"], area.bse["area_ft2"]
    area_t = area_slope / area_error
