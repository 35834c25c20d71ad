"""scikit-learn on the data whose answer we planted."""

from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    X = [[0, 1], [1, 0], [2, 1], [1, 3], [3, 2]]
    y = [1, 6, 5, -3, 4]
    model = LinearRegression()
    model.fit(X, y)
    intercept, slopes = model.intercept_, model.coef_
    print(f"θ0 = {intercept:.4f}")
    print(f"θ1 = {slopes[0]:.4f}, θ2 = {slopes[1]:.4f}")
