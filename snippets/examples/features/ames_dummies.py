"""Add a column for each neighbourhood but one."""

import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    # 1. Read the table, and keep four of its columns.
    sales = pd.read_csv("ames.csv")
    features = sales[["area_ft2", "bedrooms", "year_built", "neighbourhood"]]

    # 2. Make the dummies, as above.
    X = pd.get_dummies(features, dtype=int)
    X = X.drop(columns="neighbourhood_North_Ames")  # the reference

    # 3. Fit, then go through each column's name and its coefficient.
    model = LinearRegression().fit(X, sales["price"])
    for name, coefficient in zip(X.columns, model.coef_):
        if name == "neighbourhood_Stone_Brook":
            print(f"Stone_Brook: {coefficient:+,.0f} dollars")
