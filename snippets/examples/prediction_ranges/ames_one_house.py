"""Both intervals for a house of 1,500 square feet, from statsmodels."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    fitted = smf.ols("price ~ area_ft2", data=sales).fit()

    new = pd.DataFrame({"area_ft2": [1500]})
    ranges = fitted.get_prediction(new).summary_frame()
    house = ranges.loc[0]  # the first and only row

    price = house["mean"]
    print(f"Prediction: {price:,.0f} dollars")
    low, high = house["mean_ci_lower"], house["mean_ci_upper"]
    print(f"Mean of such houses: {low:,.0f} to {high:,.0f}")
    low, high = house["obs_ci_lower"], house["obs_ci_upper"]
    print(f"One such house: {low:,.0f} to {high:,.0f}")
