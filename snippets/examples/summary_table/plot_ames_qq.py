"""The Q-Q plot of the Ames residuals."""

import matplotlib.pyplot as plt
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from snippets.drawing import MUTED, RESIDUAL, canvas, label

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    formula = "price ~ area_ft2 + bedrooms + year_built"
    fitted = smf.ols(formula, data=sales).fit()
    pairs = sm.ProbPlot(fitted.resid, fit=True)
    # The middle is crowded, so draw only every twentieth dot there.
    shown = [*range(40), *range(40, 2890, 20), *range(2890, 2930)]
    expected = pairs.theoretical_quantiles[shown]
    found = pairs.sample_quantiles[shown]
    lowest = [expected[0], found[0]]
    ax = canvas("what a bell would give", "our residual, divided by s")
    ax.plot([-3.6, 3.6], [-3.6, 3.6], color=MUTED, linewidth=1)
    ax.plot(expected, found, ".", color=RESIDUAL)
    label(ax, "far below the prediction", expected[0], found[0], RESIDUAL)
    ax.plot([3.2, 3.2], [3.2, -1.5], ":", color=MUTED, linewidth=1)
    label(ax, "a perfect bell", 3.7, -1.3, MUTED, "sw")
    plt.show()
