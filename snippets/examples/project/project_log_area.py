"""The fourth piece: the logarithm of the area."""

import numpy as np
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder

from snippets.beyond.pipeline import checkpoint
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    take_log = (FunctionTransformer(np.log), ["area"])  # new
    keep = ("passthrough", ["floor", "year"])
    encode = (OneHotEncoder(drop="first"), ["district"])
    prepare = make_column_transformer(take_log, keep, encode)
    steps = make_pipeline(prepare, LinearRegression())
    model = TransformedTargetRegressor(steps, func=np.log, inverse_func=np.exp)
    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")
