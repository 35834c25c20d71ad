"""Higher degrees always fit the training rows better, but not others."""

from sklearn.linear_model import LinearRegression
from sklearn.metrics import root_mean_squared_error

from snippets.data.flats import invent_flats, powers

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    new_ages, new_y = invent_flats(1000, seed=100)
    for degree in (1, 2, 5, 9, 11):
        X = powers(ages, degree)
        new_X = powers(new_ages, degree)
        model = LinearRegression().fit(X, y)
        seen = root_mean_squared_error(y, model.predict(X))
        new = root_mean_squared_error(new_y, model.predict(new_X))
        print(f"Degree {degree:2}: training {seen:5,.0f}, unseen {new:5,.0f}")
