"""Three scores for the same predictions."""

import pandas as pd
from sklearn import metrics
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    X = sales[["area_ft2", "bedrooms", "year_built"]]
    y = sales["price"]
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.2, random_state=1
    )

    model = LinearRegression().fit(X_train, y_train)
    h = model.predict(X_test)
    print(f"RMSE: {metrics.root_mean_squared_error(y_test, h):,.0f}")
    print(f"MAE: {metrics.mean_absolute_error(y_test, h):,.0f}")
    print(f"R²: {metrics.r2_score(y_test, h):.3f}")
