"""Take one column, and sum it up in a few numbers."""

import pandas as pd

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    prices = sales["price"]
    mean = prices.mean()
    print(f"Lowest: {prices.min():,} dollars")
    print(f"Highest: {prices.max():,} dollars")
    print(f"Mean: {mean:,.0f} dollars")
    print(f"Median: {prices.median():,.0f} dollars")
    print(f"Empty cells: {prices.isna().sum()}")
