"""Choose the degree with only the twelve flats."""

from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score

from snippets.data.flats import invent_flats, powers

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    splitter = KFold(4, shuffle=True, random_state=0)
    for degree in range(1, 6):
        X = powers(ages, degree)
        scores = cross_val_score(
            LinearRegression(),
            X,
            y,
            cv=splitter,
            scoring="neg_root_mean_squared_error",
        )
        print(f"Degree {degree}: mean RMSE {-scores.mean():,.0f}")
