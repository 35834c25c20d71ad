"""Fit the price to three columns of the table."""

import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    X = sales[["area_ft2", "bedrooms", "year_built"]]
    y = sales["price"]
    model = LinearRegression().fit(X, y)
    print(f"Intercept: {model.intercept_:,.0f} dollars")
    print(f"One more ft²: {model.coef_[0]:+,.0f} dollars")
    print(f"One more bedroom: {model.coef_[1]:+,.0f} dollars")
    print(f"Built a year later: {model.coef_[2]:+,.0f} dollars")
