"""The numbers that the lesson on the projection quotes."""

import numpy as np

from snippets.houses import areas, prices

if __name__ == "__main__":
    x, y = np.array([0, 1, 2]), np.array([1, 5, 3])
    std_x, std_y = x.std(), y.std()
    shortest = np.linalg.norm(2 + x - y)
    houses_rho = np.corrcoef(areas, prices)[0, 1]
    town_price = 40000 + 0.5 * 12000 / 10 * (40 - 30)
    town_perfect = 40000 + 12000
