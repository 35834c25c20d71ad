"""Keep the rows that pass a test."""

import pandas as pd

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    first_four = sales.head(4)
    is_large = first_four["area_ft2"] > 1500
    print(is_large.tolist())
    print(first_four[is_large])
