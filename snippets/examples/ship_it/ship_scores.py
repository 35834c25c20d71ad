"""With both cures, every fold has a score."""

import pandas as pd
from sklearn.model_selection import cross_val_score

from snippets.beyond.pipeline import make_sturdy_model

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    model = make_sturdy_model(
        logged=["area_ft2"],
        plain=["year_built", "frontage_ft"],
        categories=["neighbourhood"],
    )
    scores = cross_val_score(model, past.drop(columns="price"), past["price"])
    print("Five scores:", scores.round(2).tolist())
