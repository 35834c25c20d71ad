"""Find the three neighbourhoods with the highest mean price."""

import pandas as pd

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    groups = sales.groupby("neighbourhood")
    means = groups["price"].mean()
    highest_first = means.sort_values(ascending=False)
    print(highest_first.head(3).round())
