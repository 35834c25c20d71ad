"""Insist on the column of ones."""

import statsmodels.api as sm

from snippets.houses import areas, prices

if __name__ == "__main__":
    model = sm.OLS(prices, sm.add_constant(areas)).fit()
    new = sm.add_constant([[40]], has_constant="add")
    price = model.predict(new)[0]
    print(f"h(40) = {price:,.2f}")
