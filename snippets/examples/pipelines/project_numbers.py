"""The first piece: pick the columns that are numbers already."""

from sklearn.linear_model import LinearRegression

from snippets.beyond.pipeline import checkpoint
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    columns = ["area", "floor", "year", "price"]
    numbers = train[columns]  # a table of just those columns
    error = checkpoint(LinearRegression(), numbers)
    print(f"Checkpoint: MAE {error:,.0f}")
