"""Cross-validate a model that standardises its own training rows."""

import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    X = sales[["area_ft2", "bedrooms", "year_built"]]
    y = sales["price"]

    model = make_pipeline(StandardScaler(), LinearRegression())
    splitter = KFold(5, shuffle=True, random_state=0)
    scores = cross_val_score(
        model, X, y, cv=splitter, scoring="neg_root_mean_squared_error"
    )
    for fold in range(5):
        print(f"RMSE of fold {fold}: {-scores[fold]:,.0f}")
    print(f"Mean of the five: {-scores.mean():,.0f}")
