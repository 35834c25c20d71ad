"""With both cures, the awkward house gets a price."""

import numpy as np
import pandas as pd

from snippets.beyond.shipping import fit_ames

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    model = fit_ames(past)

    house = {"area_ft2": 1500, "year_built": 2009, "neighbourhood": "Newtown"}
    house["frontage_ft"] = np.nan  # a gap
    price = model.predict(pd.DataFrame([house]))[0]
    print(f"The house in Newtown: {price:,.0f} dollars")
