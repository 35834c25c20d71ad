"""The area's standard error, with and without the groups."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    # The groups must match the rows used, so drop any with a gap first.
    past = past.dropna(subset=["price", "area_ft2", "year_built"])
    model = smf.ols("price ~ area_ft2 + year_built", past)

    usual = model.fit()
    # Give each neighbourhood a number: 0, 1, 2 and so on.
    groups, names = pd.factorize(past["neighbourhood"])
    clustered = model.fit(cov_type="cluster", cov_kwds={"groups": groups})

    slope = usual.params["area_ft2"]
    usual_error = usual.bse["area_ft2"]  # bse holds the standard errors
    clustered_error = clustered.bse["area_ft2"]
    print(f"Slope of the area: {slope:.1f}")
    print(f"Usual standard error: {usual_error:.1f}")
    print(f"With {len(names)} clusters: {clustered_error:.1f}")
