"""Give the column a plain name first."""

import pandas as pd
import statsmodels.formula.api as smf

from snippets.houses import areas, prices

if __name__ == "__main__":
    table = pd.DataFrame({"living_area(py)": areas, "price": prices})
    table = table.rename(columns={"living_area(py)": "area"})
    model = smf.ols("price ~ area", data=table).fit()
    slope = model.params["area"]
    print(f"θ1 = {slope:.0f}")
