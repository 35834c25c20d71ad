"""Add a column for each neighbourhood but one."""

import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    features = ["area_ft2", "bedrooms", "year_built", "neighbourhood"]
    X = pd.get_dummies(sales[features], dtype=int)
    X = X.drop(columns="neighbourhood_North_Ames")  # the reference

    model = LinearRegression().fit(X, sales["price"])

    # A Series with the columns' names lets us look a coefficient up.
    coefficients = pd.Series(model.coef_, index=X.columns)
    for level in ["Stone_Brook", "Old_Town", "Meadow_Village"]:
        lift = coefficients["neighbourhood_" + level]
        print(f"{level}: {lift:+,.0f} dollars")
