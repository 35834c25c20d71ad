"""Train on the earlier sales, and test on the latest."""

import pandas as pd

from snippets.beyond.shipping import fit_ames

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    train = past[past["year_sold"] < 2009]  # keep the rows before 2009
    test = past[past["year_sold"] == 2009]

    model = fit_ames(train)
    misses = abs(model.predict(test) - test["price"])  # in dollars
    percents = 100 * misses / test["price"]
    miss = percents.median()
    print(f"Median miss: {miss:.1f}%")
