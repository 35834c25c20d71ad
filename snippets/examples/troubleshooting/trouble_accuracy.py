"""Score predicted prices as if they were yes-or-no answers."""

from sklearn.metrics import accuracy_score

if __name__ == "__main__":
    print(accuracy_score([3.5, 5.5], [3.4, 5.8]))
