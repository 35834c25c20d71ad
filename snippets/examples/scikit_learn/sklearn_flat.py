"""scikit-learn refuses a flat list of features."""

from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    model = LinearRegression()
    model.fit([30, 50, 10], [34000, 56000, 14000])
