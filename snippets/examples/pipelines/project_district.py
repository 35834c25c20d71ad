"""The second piece: the district, as columns of 0 and 1."""

from snippets.beyond.pipeline import checkpoint, flat_pipeline
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    error = checkpoint(flat_pipeline(), train)
    print(f"Checkpoint: MAE {error:,.0f}")
