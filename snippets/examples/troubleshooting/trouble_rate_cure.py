"""Divide the learning rate by ten, with the areas in square metres."""

from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.one_feature import cost, descend

if __name__ == "__main__":
    in_m2 = [x * M2_PER_PYEONG for x in areas]
    costs = {}
    for alpha in [0.001, 0.0001]:
        theta0, theta1 = descend(5000, 1000, in_m2, prices, alpha, steps=1000)
        costs[alpha] = cost(theta0, theta1, in_m2, prices)
        print(f"α = {alpha:<7} J = {costs[alpha]:,.0f}")
