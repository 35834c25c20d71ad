"""Open the test set, once, and price one flat."""

import pandas as pd

from snippets.beyond.pipeline import make_model
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    model = make_model(
        logged=["area"], plain=["floor", "year"], categories=["district"]
    )
    model.fit(train.drop(columns="price"), train["price"])

    predicted = model.predict(test.drop(columns="price"))
    error = abs(predicted - test["price"]).mean()
    guess = train["price"].median()  # the baseline: one middle price for all
    baseline = abs(guess - test["price"]).mean()
    print(f"Baseline: MAE {baseline:,.0f}")
    print(f"Our model: MAE {error:,.0f}")

    home = {"district": "Lake", "area": 84.9, "floor": 10, "year": 2003}
    one_row = pd.DataFrame([home])  # her flat, as a table of one row
    price = model.predict(one_row)[0]
    print(f"Her flat: {price:,.0f}")
