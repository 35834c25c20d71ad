"""The more powers, the larger the coefficients."""

from sklearn.linear_model import LinearRegression

from snippets.data.flats import invent_flats, powers

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    for degree in (2, 11):
        model = LinearRegression().fit(powers(ages, degree), y)
        low, high = model.coef_.min(), model.coef_.max()
        print(f"Degree {degree}: coefficients from {low:,.0f} to {high:,.0f}")
