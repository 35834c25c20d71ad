"""Models of price that hold their own preparation, and a score for them."""

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.compose import (
    ColumnTransformer,
    TransformedTargetRegressor,
    make_column_transformer,
)
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import (
    FunctionTransformer,
    OneHotEncoder,
    StandardScaler,
)


def checkpoint(model: BaseEstimator, train: pd.DataFrame) -> float:
    """Return the model's MAE, by cross-validation on the training rows."""
    X = train.drop(columns="price")  # every column but the price
    y = train["price"]  # just the price column
    predicted = cross_val_predict(model, X, y, cv=5)
    misses = abs(predicted - y)  # one miss for each flat
    return misses.mean()


def flat_pipeline() -> Pipeline:
    """Return a model that encodes the district, then does the regression."""
    keep = ("passthrough", ["area", "floor", "year"])
    encode = (OneHotEncoder(drop="first"), ["district"])
    prepare = make_column_transformer(keep, encode)
    return make_pipeline(prepare, LinearRegression())


def make_model(
    logged: list[str], plain: list[str], categories: list[str]
) -> TransformedTargetRegressor:
    """Return a model of log price that takes a table and predicts prices."""
    prepare = make_column_transformer(
        (FunctionTransformer(np.log), logged),
        ("passthrough", plain),
        (OneHotEncoder(drop="first", sparse_output=False), categories),
    )
    steps = make_pipeline(prepare, StandardScaler(), LinearRegression())
    return TransformedTargetRegressor(steps, func=np.log, inverse_func=np.exp)


def make_preparation(
    logged: list[str], plain: list[str], categories: list[str]
) -> ColumnTransformer:
    """Return the step that turns each row of a table into numbers."""
    fill = SimpleImputer(strategy="median")
    take_log = FunctionTransformer(np.log)
    fill_then_log = make_pipeline(fill, take_log)
    one_hot = OneHotEncoder(
        min_frequency=10,
        handle_unknown="infrequent_if_exist",
        sparse_output=False,
    )
    return make_column_transformer(
        (fill_then_log, logged),
        (fill, plain),
        (one_hot, categories),
    )


def make_sturdy_model(
    logged: list[str], plain: list[str], categories: list[str]
) -> TransformedTargetRegressor:
    """Return a model of price that accepts gaps and unknown levels."""
    prepare = make_preparation(logged, plain, categories)
    steps = make_pipeline(prepare, StandardScaler(), Ridge())
    return TransformedTargetRegressor(steps, func=np.log, inverse_func=np.exp)
