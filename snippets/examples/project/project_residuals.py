"""Each training price as a multiple of its prediction."""

import matplotlib.pyplot as plt

from snippets.beyond.pipeline import make_model
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    model = make_model(
        logged=["area"], plain=["floor", "year"], categories=["district"]
    )
    X = train.drop(columns="price")
    model.fit(X, train["price"])
    predicted = model.predict(X)
    ratios = train["price"] / predicted
    low = ratios.quantile(0.025)  # 2.5% of the ratios are below this
    high = ratios.quantile(0.975)  # and 2.5% are above this
    print(f"The middle 95%: {low:.2f} to {high:.2f}")

    plt.scatter(predicted, ratios, marker=".")
    plt.axhline(low, color="black")  # a level line
    plt.axhline(high, color="black")
    plt.xlabel("predicted price (man-won)")
    plt.ylabel("real price / predicted price")
    plt.show()
