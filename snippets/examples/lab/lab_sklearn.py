"""Ask scikit-learn."""

from sklearn.linear_model import LinearRegression

from snippets.houses import areas, prices

if __name__ == "__main__":
    rows = [[area] for area in areas]  # a row for each house
    model = LinearRegression()
    model.fit(rows, prices)
    theta = [model.intercept_, model.coef_[0]]
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
