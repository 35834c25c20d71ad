"""The same sales as they are, and in logarithms."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.data.ames import read_ames
from snippets.drawing import DATA, canvas
from snippets.sketches.ames import draw_sales

if __name__ == "__main__":
    sales = read_ames()
    x, y = sales["area_ft2"][::6], sales["price"][::6]
    draw_sales(x, y)
    ax = canvas("log of the area", "log of the price")
    ax.plot(np.log(x), np.log(y), ".", color=DATA, alpha=0.45, mew=0)
    plt.show()
