"""Three steps of Adam on the three houses."""

import numpy as np

from snippets.with_numpy import gradient

if __name__ == "__main__":
    X = np.array([[1, 30], [1, 50], [1, 10]])
    y = np.array([34000, 56000, 14000])
    theta = np.array([5000.0, 1000.0])
    alpha = 1
    v = np.zeros(2)
    s = np.zeros(2)
    for t in [1, 2, 3]:
        g = gradient(theta, X, y)
        v = 0.9 * v + 0.1 * g
        s = 0.999 * s + 0.001 * g**2
        v_hat = v / (1 - 0.9**t)
        s_hat = s / (1 - 0.999**t)
        theta = theta - alpha * v_hat / (np.sqrt(s_hat) + 1e-8)
        print(f"Step {t}: θ = ({theta[0]:.2f}, {theta[1]:.2f})")
