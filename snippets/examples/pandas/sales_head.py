"""Read the sales, and look at the first rows."""

import pandas as pd

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    print(f"Rows: {len(sales):,}")
    print(sales.head(4))
