"""The gradient of the log loss where the descent starts."""

import numpy as np

from snippets.beyond.logistic import logistic_gradient
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X = add_ones([[1], [2], [3], [4], [5], [6]])  # hours of study
    y = np.array([0, 0, 1, 0, 1, 1])  # 1 if the student passed
    grad = logistic_gradient(np.zeros(2), X, y)
    print(f"∇J = ({grad[0]:.2f}, {grad[1]:.2f})")
