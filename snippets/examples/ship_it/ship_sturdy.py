"""With both cures, every fold has a score and every house a price."""

import numpy as np
import pandas as pd
from sklearn.model_selection import cross_val_score

from snippets.beyond.shipping import fit_ames

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    model = fit_ames(past)

    house = {"area_ft2": 1500, "year_built": 2009, "neighbourhood": "Newtown"}
    house["frontage_ft"] = np.nan
    price = model.predict(pd.DataFrame([house]))[0]
    print(f"The house in Newtown: {price:,.0f} dollars")

    # This fits a fresh copy of the model for each of the five parts.
    scores = cross_val_score(model, past.drop(columns="price"), past["price"])
    print("Five scores:", scores.round(2).tolist())
