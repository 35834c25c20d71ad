"""The four pieces, packed into one function."""

from snippets.beyond.pipeline import checkpoint, make_model
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    model = make_model(
        logged=["area"], plain=["floor", "year"], categories=["district"]
    )
    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")
