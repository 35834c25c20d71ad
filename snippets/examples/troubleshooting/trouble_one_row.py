"""Add the column of ones to a single row."""

import statsmodels.api as sm

from snippets.houses import areas, prices

if __name__ == "__main__":
    model = sm.OLS(prices, sm.add_constant(areas)).fit()
    new = sm.add_constant([[40]])
    print(model.predict(new))
