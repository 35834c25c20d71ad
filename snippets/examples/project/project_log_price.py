"""The third piece: the logarithm of the price."""

import numpy as np
from sklearn.compose import TransformedTargetRegressor

from snippets.beyond.pipeline import checkpoint, flat_pipeline
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    model = TransformedTargetRegressor(
        flat_pipeline(),  # pieces 1 and 2
        func=np.log,  # before learning
        inverse_func=np.exp,  # after predicting
    )
    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")
