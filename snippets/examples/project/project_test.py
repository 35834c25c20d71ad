"""Open the test set, once."""

from snippets.beyond.pipeline import make_model
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    model = make_model(["area"], ["floor", "year"], ["district"])
    model.fit(train.drop(columns="price"), train["price"])

    baseline = abs(train["price"].median() - test["price"]).mean()
    predicted = model.predict(test.drop(columns="price"))
    error = abs(predicted - test["price"]).mean()
    print(f"Baseline: MAE {baseline:,.0f}")
    print(f"Our model: MAE {error:,.0f}")
