"""Score a model and a baseline on sales that they have not seen."""

import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    X = sales[["area_ft2", "bedrooms", "year_built"]]
    y = sales["price"]
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.2, random_state=1
    )

    model = LinearRegression().fit(X_train, y_train)
    predictions = model.predict(X_test)
    error = root_mean_squared_error(y_test, predictions)

    # The baseline gives every test house the mean training price.
    guesses = [y_train.mean()] * len(y_test)
    baseline = root_mean_squared_error(y_test, guesses)
    print(f"Baseline: RMSE {baseline:,.0f}")
    print(f"Three features: RMSE {error:,.0f}")
