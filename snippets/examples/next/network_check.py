"""Backpropagation for one neuron and one row, checked by nudging."""

import numpy as np

from snippets.beyond.network import network, network_gradient

if __name__ == "__main__":
    theta = np.array([0.0, 3.0, 0.5, 1.0])  # intercept, v, w, b
    x, y = np.array([2.0]), np.array([4.0])
    _, grad_v, grad_w, grad_b = network_gradient(theta, x, y)
    print(f"Backpropagation: v {grad_v:.3f}, w {grad_w:.3f}, b {grad_b:.3f}")
    nudge = np.array([0, 0, 1e-6, 0])  # to w alone
    before = (network(theta, x)[0] - y[0]) ** 2 / 2
    after = (network(theta + nudge, x)[0] - y[0]) ** 2 / 2
    print(f"Nudging: w {(after - before) / 1e-6:.3f}")
