"""Train the model of Ames that the lesson ships, and save it."""

import joblib
import pandas as pd
from sklearn.compose import TransformedTargetRegressor

from snippets.beyond.pipeline import make_sturdy_model


def fit_ames(sales: pd.DataFrame) -> TransformedTargetRegressor:
    """Return the sturdy model, fitted to these sales."""
    model = make_sturdy_model(
        logged=["area_ft2"],
        plain=["year_built", "frontage_ft"],
        categories=["neighbourhood"],
    )
    return model.fit(sales.drop(columns="price"), sales["price"])


def train_and_save() -> None:
    """Write the model and its two factors to model.joblib."""
    past = pd.read_csv("ames_past.csv")
    # 1. Measure the misses on the latest sales.
    last_year = past["year_sold"].max()
    earlier = past[past["year_sold"] < last_year]
    latest = past[past["year_sold"] == last_year]
    ratios = latest["price"] / fit_ames(earlier).predict(latest)
    low = ratios.quantile(0.025)
    high = ratios.quantile(0.975)
    # 2. Fit again, to every sale that we have.
    model = fit_ames(past)
    # 3. Save all that the other program will need.
    joblib.dump({"model": model, "low": low, "high": high}, "model.joblib")
