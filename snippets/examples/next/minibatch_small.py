"""Mini-batch descent on four rows, two at a time."""

import random

if __name__ == "__main__":
    rows = [(1, 3), (2, 5), (3, 7), (4, 9)]  # (x, y)
    theta0, theta1 = 0.0, 0.0
    alpha = 0.1
    random.seed(0)  # the same shuffles on every run
    for _ in range(200):  # epochs
        random.shuffle(rows)
        for batch in [rows[:2], rows[2:]]:  # two rows, then the other two
            grad0, grad1 = 0.0, 0.0
            for x, y in batch:
                r = theta0 + theta1 * x - y
                grad0 += r / len(batch)
                grad1 += r * x / len(batch)
            theta0 -= alpha * grad0
            theta1 -= alpha * grad1
    print(f"h = {theta0:.2f} + {theta1:.2f} x")
