"""A level that training never saw stops the prediction."""

import pandas as pd

from snippets.beyond.pipeline import make_model

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    model = make_model(
        logged=["area_ft2"], plain=["year_built"], categories=["neighbourhood"]
    )
    model.fit(past.drop(columns="price"), past["price"])

    house = {"area_ft2": 1500, "year_built": 2009, "neighbourhood": "Newtown"}
    model.predict(pd.DataFrame([house]))
