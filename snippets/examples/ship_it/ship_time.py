"""A random split beside a split by time, in a steady and a rising market."""

import pandas as pd
from sklearn.model_selection import train_test_split

from snippets.beyond.shipping import fit_ames


def percent_missed(train: pd.DataFrame, test: pd.DataFrame) -> float:
    """Return the median miss on the test rows, in percent of the price."""
    misses = abs(fit_ames(train).predict(test) - test["price"])
    return 100 * (misses / test["price"]).median()


def compare_splits(sales: pd.DataFrame) -> None:
    """Print the median miss under each way of splitting."""
    train, test = train_test_split(sales, test_size=0.25, random_state=0)
    print(f"  split at random: {percent_missed(train, test):.1f}%")
    earlier = sales[sales["year_sold"] < 2009]
    latest = sales[sales["year_sold"] >= 2009]
    print(f"  split by time: {percent_missed(earlier, latest):.1f}%")


if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    print("The real prices")
    compare_splits(past)

    print("If prices had risen by 15% a year")
    years = past["year_sold"] - 2006
    past["price"] = past["price"] * 1.15**years  # times 1.15 for each year
    compare_splits(past)
