"""The houses of the fifth worksheet, and every number of its key."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats

X, Y = np.array([1, 1, 3, 3]), np.array([17, 23, 36, 44])

if __name__ == "__main__":
    resamples = [[0, 2, 0, 2], [3, 0, 0, 3], [1, 1, 2, 2], [3, 1, 3, 1]]
    slopes = [np.polyfit(X[rows], Y[rows], 1)[0] for rows in resamples]
    mean_slope, spread = np.mean(slopes), np.std(slopes)
    variance = np.var(slopes)

    fitted = smf.ols("y ~ x", data=pd.DataFrame({"x": X, "y": Y})).fit()
    intercept, slope = fitted.params
    h, mean = fitted.fittedvalues.to_numpy(), Y.mean()
    total, explained, left = Y - mean, h - mean, Y - h
    sst, ssr, sse = fitted.centered_tss, fitted.ess, fitted.ssr
    mse, score, f = fitted.mse_resid, fitted.rsquared, fitted.fvalue
    s, root = np.sqrt(mse), np.linalg.norm(X - X.mean())
    error, t, p = fitted.bse["x"], fitted.tvalues["x"], fitted.pvalues["x"]
    multiplier = stats.t.ppf(0.975, fitted.df_resid)
    low, high = fitted.conf_int().loc["x"]

    coefs, errors = np.array([9, -0.3, 0.8]), np.array([1.5, 0.1, 1])
    ts = coefs / errors

    sold, inside = np.array([160, 40]), np.array([158, 32])
    overall, large = inside.sum() / sold.sum(), inside[1] / sold[1]
