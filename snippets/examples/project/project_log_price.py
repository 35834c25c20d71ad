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
    prepare = make_column_transformer(
        ("passthrough", ["area", "floor", "year"]),
        (OneHotEncoder(drop="first"), ["district"]),
    )
    steps = make_pipeline(prepare, LinearRegression())
    # new: learn the log of the price, and undo it with exp
    model = TransformedTargetRegressor(steps, func=np.log, inverse_func=np.exp)
    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")
