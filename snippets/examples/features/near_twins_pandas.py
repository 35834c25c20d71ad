"""Nearly equal columns: each slope is wild, and their sum is steady."""

import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    sales["rounded"] = sales["area_ft2"].round(-1)  # to the nearest 10
    for seed in range(4):
        some = sales.sample(700, random_state=seed)
        X = some[["area_ft2", "rounded"]]
        a, b = LinearRegression().fit(X, some["price"]).coef_
        print(f"θ1 = {a:6.0f}   θ2 = {b:6.0f}   θ1 + θ2 = {a + b:.0f}")
