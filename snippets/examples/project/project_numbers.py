"""The first piece: pick the columns that are numbers already."""

from sklearn.linear_model import LinearRegression

from snippets.beyond.pipeline import checkpoint
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    numbers = train[["area", "floor", "year", "price"]]
    model = LinearRegression()
    model.fit(numbers.drop(columns="price"), numbers["price"])
    slopes = model.coef_
    print(f"Slope of area: {slopes[0]:+,.0f}")
    print(f"Slope of floor: {slopes[1]:+,.0f}")
    print(f"Slope of year: {slopes[2]:+,.0f}")

    error = checkpoint(model, numbers)
    print(f"Checkpoint: MAE {error:,.0f}")
