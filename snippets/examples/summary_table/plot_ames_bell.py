"""The Ames residuals, counted by size, under a bell of the same scatter."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats

from snippets.drawing import INK, RESIDUAL, canvas, label

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    formula = "price ~ area_ft2 + bedrooms + year_built"
    fitted = smf.ols(formula, data=sales).fit()
    residuals = fitted.resid.to_numpy() / 1000
    s = np.sqrt(fitted.scale) / 1000
    huge = residuals[np.abs(residuals) > 200]
    count = len(huge)

    width = 20
    sizes = np.linspace(-550, 350, 200)
    bell = len(residuals) * width * stats.norm.pdf(sizes, scale=s)
    ax = canvas("the residual, in thousands of dollars", "how many houses", 3)
    edges = list(range(-550, 351, width))
    ax.hist(residuals, edges, color=RESIDUAL, alpha=0.6)
    ax.plot(sizes, bell, color=INK, linewidth=1.5)
    ax.plot(huge, np.full(count, 20), ".", color=RESIDUAL)
    label(ax, "a perfect bell", 45, 330, INK)
    label(ax, "huge misses", -440, 30, RESIDUAL, "n")
    label(ax, "huge misses", 255, 30, RESIDUAL, "n")
    plt.show()
