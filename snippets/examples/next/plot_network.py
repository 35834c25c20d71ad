"""The curve that a network learnt, and where its neurons bend it."""

import matplotlib.pyplot as plt

from snippets.beyond.network import network, train_network
from snippets.data.flats import invent_flats
from snippets.drawing import MUTED, PREDICTION
from snippets.sketches.flats import draw_flats

if __name__ == "__main__":
    ages, y = invent_flats(200, seed=2)
    z = (ages - ages.mean()) / ages.std()
    theta = train_network(z, (y - y.mean()) / y.std(), seed=4)
    v, w, b = theta[1:].reshape(3, -1)
    corners = ages.mean() - ages.std() * b / w
    inside = (ages.min() < corners) & (corners < ages.max())
    sharpness = abs(v * w) * inside
    sharpest = corners[sharpness.argsort()[-4:]]
    ax = draw_flats(ages, y, size=2.5)
    h = y.mean() + y.std() * network(theta, z)
    ax.plot(ages, h, color=PREDICTION, linewidth=2.4)
    for corner in sharpest:
        ax.axvline(corner, color=MUTED, linestyle=":")
    plt.show()
