"""A gap stops the fit."""

import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    gaps = past["frontage_ft"].isna().sum()
    print(f"No frontage: {gaps} of {len(past):,} sales")
    try:
        LinearRegression().fit(past[["frontage_ft"]], past["price"])
    except ValueError as error:
        print("ValueError:", str(error).splitlines()[0])  # its first line
