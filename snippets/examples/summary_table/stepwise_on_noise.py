"""Stepwise selection finds "significant" features in pure noise."""

import numpy as np
import statsmodels.api as sm

if __name__ == "__main__":
    rng = np.random.default_rng(0)
    X = sm.add_constant(rng.normal(size=(100, 50)))  # column 0 is all ones
    y = rng.normal(size=100)

    chosen = [0]
    fitted = sm.OLS(y, X[:, chosen]).fit()
    while True:
        # Try each unused column, and note the AIC that it would give.
        aics = {}
        for j in range(1, 51):
            if j not in chosen:
                aics[j] = sm.OLS(y, X[:, chosen + [j]]).fit().aic
        best = min(aics, key=lambda j: aics[j])
        if aics[best] >= fitted.aic:
            break
        chosen.append(best)
        fitted = sm.OLS(y, X[:, chosen]).fit()

    kept = len(chosen) - 1
    significant = np.sum(fitted.pvalues[1:] < 0.05)
    score = fitted.rsquared
    print(f"Features kept: {kept}, of which significant: {significant}")
    print(f"R² on these rows: {score:.2f}")
