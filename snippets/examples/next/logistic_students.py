"""Will a student pass, after some hours of study?"""

import numpy as np

from snippets.beyond.logistic import logistic_gradient, sigmoid
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X = add_ones([[1], [2], [3], [4], [5], [6]])  # hours of study
    y = np.array([0, 0, 1, 0, 1, 1])  # 1 if the student passed
    theta = np.zeros(2)
    for _ in range(5000):
        theta = theta - 0.5 * logistic_gradient(theta, X, y)
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
    for hours in (2, 3.5, 5):
        chance = sigmoid(theta[0] + theta[1] * hours)
        print(f"{hours} hours: {chance:.0%}")
