"""Import a data set that scikit-learn has removed."""

from sklearn.datasets import load_boston

if __name__ == "__main__":
    boston = load_boston()
