"""The three houses, with scikit-learn."""

from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    X = [[30], [50], [10]]
    y = [34000, 56000, 14000]
    model = LinearRegression()
    model.fit(X, y)
    theta = [model.intercept_, model.coef_[0]]
    h40 = model.predict([[40]])[0]  # one prediction a row: take the first
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
    print(f"h(40) = {h40:,.2f}")
