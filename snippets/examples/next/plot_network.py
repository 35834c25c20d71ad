"""The neurons that a network learnt, and the curve that they add up to."""

import matplotlib.pyplot as plt

from snippets.beyond.network import network, neurons, train_network
from snippets.data.flats import invent_flats
from snippets.drawing import MUTED, PREDICTION, canvas
from snippets.sketches.flats import draw_flats

if __name__ == "__main__":
    ages, y = invent_flats(200, seed=2)
    z = (ages - ages.mean()) / ages.std()
    theta = train_network(z, (y - y.mean()) / y.std(), seed=4)
    v, w, b = theta[1:].reshape(3, -1)
    added = y.std() * v * neurons(theta, z)
    lows, highs = added.min(axis=0), added.max(axis=0)
    tallest = highs.argmax()
    corner = ages.mean() - ages.std() * b[tallest] / w[tallest]
    ax = canvas("age (years)", "added to the price (dollars)")
    ax.figure.suptitle("Eight neurons")
    ax.plot(ages, added, color=PREDICTION, lw=1)
    ax.axvline(corner, color=MUTED, linestyle=":")
    ax = draw_flats(ages[::2], y[::2], size=3)
    ax.figure.suptitle("Their sum, plus the intercept")
    h = y.mean() + y.std() * network(theta, z)
    ax.plot(ages, h, color=PREDICTION, linewidth=2.4)
    ax.axvline(corner, color=MUTED, linestyle=":")
    plt.show()
