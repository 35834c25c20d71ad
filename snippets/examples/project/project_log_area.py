"""The fourth piece: the logarithm of the area."""

import numpy as np
from sklearn.compose import TransformedTargetRegressor

from snippets.beyond.pipeline import checkpoint, flat_pipeline
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    train["area"] = np.log(train["area"])  # new
    model = TransformedTargetRegressor(
        flat_pipeline(), func=np.log, inverse_func=np.exp
    )
    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")
