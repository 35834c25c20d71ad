"""The friend's range from the training ratios, and how often such hold."""

import pandas as pd

from snippets.beyond.pipeline import make_model
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    model = make_model(["area"], ["floor", "year"], ["district"])
    model.fit(train, train["price"])
    ratios = train["price"] / model.predict(train)
    # Rounded first, so that the lesson's products work as they are printed.
    factors = ratios.quantile([0.025, 0.975]).round(2).to_numpy()
    home = {"district": "Lake", "area": 84.9, "floor": 10, "year": 2003}
    price = round(model.predict(pd.DataFrame([home]))[0], -3)
    low, high = price * factors
    held = (test["price"] / model.predict(test)).between(*factors).mean()
    tested = len(test)
    quiz_low, quiz_high = 50_000 * factors
