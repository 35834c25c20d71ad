"""The same model and the same split, with pandas and scikit-learn."""

import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    sales = pd.read_csv("ames_past.csv")
    columns = sales[["area_ft2", "year_built", "neighbourhood"]]
    X = pd.get_dummies(columns, drop_first=True)  # the one-hot columns
    y = sales["price"]
    earlier = sales["year_sold"] < 2009
    latest = sales["year_sold"] >= 2009

    model = LinearRegression().fit(X[earlier], y[earlier])
    error = abs(model.predict(X[latest]) - y[latest]).mean()
    print(f"scikit-learn: MAE {error:,.0f} dollars")
