"""The score to beat."""

from sklearn.dummy import DummyRegressor

from snippets.beyond.pipeline import checkpoint
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    model = DummyRegressor(strategy="median")
    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")
