"""The third piece: the logarithm of the price."""

import numpy as np
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from snippets.beyond.pipeline import checkpoint
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()

    # Keep the numbers as they are, and turn the district into 0s and 1s.
    keep = ("passthrough", ["area", "floor", "year"])
    encode = (OneHotEncoder(drop="first"), ["district"])
    prepare = make_column_transformer(keep, encode)
    # The pipeline: first prepare the columns, then run the regression.
    steps = make_pipeline(prepare, LinearRegression())

    # New: the two chores.
    model = TransformedTargetRegressor(
        steps,
        func=np.log,  # before learning
        inverse_func=np.exp,  # after predicting
    )
    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")
