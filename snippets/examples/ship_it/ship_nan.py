"""A level with a single sale spoils cross-validation."""

import pandas as pd
from sklearn.model_selection import cross_val_score

from snippets.beyond.pipeline import make_model

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    counts = past["neighbourhood"].value_counts()
    print("Fewest sales:", counts.tail(2).to_dict())

    model = make_model(
        logged=["area_ft2"], plain=["year_built"], categories=["neighbourhood"]
    )
    scores = cross_val_score(model, past.drop(columns="price"), past["price"])
    print("Five scores:", scores.round(2).tolist())
    print(f"Their mean: {scores.mean():.2f}")
