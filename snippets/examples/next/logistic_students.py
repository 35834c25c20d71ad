"""Will a student pass, after some hours of study?"""

from snippets.beyond.logistic import sigmoid

if __name__ == "__main__":
    rows = [(1, 0), (2, 0), (3, 1), (4, 0), (5, 1), (6, 1)]  # (hours, passed)
    theta0, theta1 = 0.0, 0.0
    alpha = 0.5
    for _ in range(5000):
        grad0, grad1 = 0.0, 0.0
        for x, y in rows:
            r = sigmoid(theta0 + theta1 * x) - y  # the sigmoid is new
            grad0 += r / len(rows)
            grad1 += r * x / len(rows)
        theta0 -= alpha * grad0
        theta1 -= alpha * grad1
    print(f"z = {theta0:.2f} + {theta1:.2f} x")
    for hours in (2, 3.5, 5):
        chance = sigmoid(theta0 + theta1 * hours)
        print(f"{hours} hours: {chance:.0%}")
