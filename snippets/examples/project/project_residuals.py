"""The chosen model's misses on the training rows."""

import matplotlib.pyplot as plt

from snippets.beyond.pipeline import make_model
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    model = make_model(["area"], ["floor", "year"], ["district"])
    X = train.drop(columns="price")
    model.fit(X, train["price"])
    predicted = model.predict(X)
    percent = 100 * (predicted - train["price"]) / train["price"]
    plt.scatter(predicted, percent, marker=".")
    plt.axhline(0, color="black")  # a level line at zero
    plt.xlabel("predicted price (man-won)")
    plt.ylabel("residual (% of the price)")
    plt.show()
