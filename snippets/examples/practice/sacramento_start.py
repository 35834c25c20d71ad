"""A first model of the Sacramento sales, for the reader to improve."""

import pandas as pd
from sklearn.model_selection import train_test_split

from snippets.beyond.pipeline import make_model

if __name__ == "__main__":
    sales = pd.read_csv("sacramento.csv")
    # 1. Put your two rules from step 1 here.
    train, test = train_test_split(sales, test_size=0.2, random_state=0)

    # 2. Fill in the two empty lists.
    model = make_model(["sqft"], [], [])
    model.fit(train.drop(columns="price"), train["price"])
    error = abs(model.predict(test) - test["price"]).mean()
    print(f"Our model: MAE {error:,.0f}")
