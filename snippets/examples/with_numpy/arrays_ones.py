"""The three houses as a matrix."""

from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X = add_ones([[30], [50], [10]])
    print(X)
    print(f"Shape of X: {X.shape}")
