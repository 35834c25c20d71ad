"""Each coefficient as the penalty grows, under ridge and under the lasso."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, Ridge
from sklearn.preprocessing import StandardScaler

from snippets.drawing import MUTED, PREDICTION, canvas, label, log_axis

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    columns = sales[["area_ft2", "bedrooms", "year_built"]]
    Z = StandardScaler().fit_transform(columns)
    names = ["Living area", "Bedrooms", "Year built"]
    alphas = np.logspace(2, 5, 60)
    paths = {}
    for title, Model in [("Ridge", Ridge), ("Lasso", Lasso)]:
        fits = [Model(alpha).fit(Z, sales["price"]) for alpha in alphas]
        paths[title] = np.array([fit.coef_ for fit in fits]) / 1000
        ax = canvas(
            "alpha (strength of the penalty)", "coefficient (1,000 dollars)"
        )
        ax.figure.suptitle(title)
        ax.axhline(0, color=MUTED, linewidth=1)
        for name, path in zip(names, paths[title].T):
            ax.plot(alphas, path, color=PREDICTION)
            side = "ne" if path[0] > 0 else "se"
            label(ax, name, alphas[0], path[0], PREDICTION, side)
        log_axis(ax, "x")
        ax.set(ylim=(-30, 70))
    plt.show()
