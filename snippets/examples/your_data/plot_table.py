"""A line through any two columns."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import DATA, PREDICTION, canvas

if __name__ == "__main__":
    names = ["area (pyeong)", "price (10,000 won)"]
    xs = [30, 50, 10]
    ys = [34000, 56000, 14000]

    x, y = np.array(xs, dtype=float), np.array(ys, dtype=float)
    theta1 = np.mean((x - x.mean()) * (y - y.mean())) / x.var()
    theta0 = y.mean() - theta1 * x.mean()
    print(f"Best line: θ = ({theta0:.12g}, {theta1:.12g})")

    ax = canvas(names[0], names[1])
    ax.scatter(x, y, color=DATA)
    ax.plot(np.sort(x), theta0 + theta1 * np.sort(x), color=PREDICTION)
    plt.show()
