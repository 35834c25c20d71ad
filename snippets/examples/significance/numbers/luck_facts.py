"""The five houses' prices, dealt to them in every possible order."""

from itertools import permutations

import numpy as np

from snippets.data.five_houses import five_areas, five_prices

if __name__ == "__main__":
    orders = np.array(list(permutations(five_prices)))
    slopes = np.polyfit(five_areas, orders.T, 1)[0].round(6)
    count = len(orders)
    as_steep = np.sum(abs(slopes) >= 100)
    p = as_steep / count

    shown = [
        [390, 130, 550, 260, 420],
        [420, 550, 130, 390, 260],
        [260, 130, 390, 550, 420],
    ]
    shown_slopes = [np.polyfit(five_areas, y, 1)[0] for y in shown]

    # The practice question: a slope of 12, with an error of 4.
    quiz_t, quiz_upside_down = 12 / 4, 4 / 12
