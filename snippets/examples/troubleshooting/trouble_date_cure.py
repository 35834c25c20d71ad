"""Turn dates into days since a fixed date."""

import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    dates = pd.to_datetime(["2024-01-01", "2024-01-11", "2024-01-31"])
    start = pd.Timestamp("2024-01-01")
    table = pd.DataFrame({"days": (dates - start).days})
    slope = LinearRegression().fit(table, [100, 120, 160]).coef_[0]
    print(f"Days: {table['days'].tolist()}")
    print(f"Rise per day: {slope:.1f}")
