"""Put a name with brackets in a formula."""

import pandas as pd
import statsmodels.formula.api as smf

from snippets.houses import areas, prices

if __name__ == "__main__":
    table = pd.DataFrame({"living_area(py)": areas, "price": prices})
    smf.ols("price ~ living_area(py)", data=table).fit()
