"""Give dates to a regression as they are."""

import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    dates = pd.to_datetime(["2024-01-01", "2024-01-11", "2024-01-31"])
    table = pd.DataFrame({"date": dates, "area": [30, 50, 10]})
    LinearRegression().fit(table, [100, 120, 160])
