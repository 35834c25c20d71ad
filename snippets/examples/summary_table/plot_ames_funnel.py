"""The Ames residuals against the predictions: they fan out."""

import matplotlib.pyplot as plt
import pandas as pd
import statsmodels.formula.api as smf

from snippets.drawing import INK, MUTED, RESIDUAL, canvas, label

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    formula = "price ~ area_ft2 + bedrooms + year_built"
    fitted = smf.ols(formula, data=sales).fit()
    predictions = fitted.fittedvalues.to_numpy()[::3] / 1000
    residuals = fitted.resid.to_numpy()[::3] / 1000

    ax = canvas("the prediction (1,000 dollars)", "residual (1,000 dollars)")
    ax.plot(predictions, residuals, ".", color=RESIDUAL, alpha=0.4, mew=0)
    ax.axhline(0, color=INK, linewidth=1)
    label(ax, "sold for more than predicted", 30, 165, MUTED)
    label(ax, "sold for less than predicted", 30, -150, MUTED)
    ax.set(xlim=(25, 420), ylim=(-210, 260), xticks=[100, 200, 300, 400])
    plt.show()
