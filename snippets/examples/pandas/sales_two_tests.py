"""Keep the rows that pass two tests."""

import pandas as pd

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    is_large = sales["area_ft2"] > 1500
    is_new = sales["year_built"] >= 2000
    chosen = sales[is_large & is_new]
    mean_price = chosen["price"].mean()
    print(f"Large and new: {len(chosen)} houses")
    print(f"Their mean price: {mean_price:,.0f} dollars")
