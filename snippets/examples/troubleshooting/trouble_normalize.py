"""Pass a setting that scikit-learn has removed."""

from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    model = LinearRegression(normalize=True)
