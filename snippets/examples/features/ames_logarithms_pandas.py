"""Fit the log of the price to the log of the area and the rest."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    sales["log_area"] = np.log(sales["area_ft2"])  # a new column
    features = ["log_area", "bedrooms", "year_built", "neighbourhood"]
    X = pd.get_dummies(sales[features], dtype=int)
    X = X.drop(columns="neighbourhood_North_Ames")

    model = LinearRegression().fit(X, np.log(sales["price"]))
    prices = np.exp(model.predict(X))  # back to dollars
    print(f"Slope of log area: {model.coef_[0]:.3f}")
    print(f"Slope of bedrooms: {model.coef_[1]:.3f}")
    print(f"Prediction for the first house: {prices[0]:,.0f} dollars")
