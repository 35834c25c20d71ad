"""A random split beside a split by time, in a steady and a rising market."""

import pandas as pd
from sklearn.model_selection import train_test_split

from snippets.beyond.shipping import fit_ames


def percent_missed(train: pd.DataFrame, test: pd.DataFrame) -> float:
    """Return the median miss on the test rows, in percent of the price."""
    misses = abs(fit_ames(train).predict(test) - test["price"])
    return 100 * (misses / test["price"]).median()


def compare_splits(sales: pd.DataFrame) -> tuple[float, float]:
    """Return the median miss when split at random, and when split by time."""
    train, test = train_test_split(sales, test_size=0.25, random_state=0)
    earlier = sales[sales["year_sold"] < 2009]
    latest = sales[sales["year_sold"] >= 2009]
    return percent_missed(train, test), percent_missed(earlier, latest)


if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    real = compare_splits(past)
    print(f"Real prices: {real[0]:.1f}% at random, {real[1]:.1f}% by time")

    years = past["year_sold"] - 2006
    past["price"] = past["price"] * 1.15**years  # times 1.15 for each year
    up = compare_splits(past)
    print(f"Rising prices: {up[0]:.1f}% at random, {up[1]:.1f}% by time")
