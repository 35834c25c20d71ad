"""Follow one awkward house through the preparation."""

import numpy as np
import pandas as pd

from snippets.beyond.pipeline import make_preparation

if __name__ == "__main__":
    prepare = make_preparation(
        logged=["area_ft2"],
        plain=["year_built", "frontage_ft"],
        categories=["neighbourhood"],
    )
    prepare.fit(pd.read_csv("ames_past.csv"))

    house = {"area_ft2": 1500, "year_built": 2009, "neighbourhood": "Newtown"}
    house["frontage_ft"] = np.nan  # a gap
    row = prepare.transform(pd.DataFrame([house]))[0]
    print("First three numbers:", row[:3].round(2).tolist())
    print("Last five numbers:", row[-5:].tolist())
