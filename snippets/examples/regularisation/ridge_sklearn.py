"""Fit ridge to the polynomial of degree 11."""

from sklearn.linear_model import Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.data.flats import invent_flats, powers

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    model = make_pipeline(StandardScaler(), Ridge(alpha=0.1))
    model.fit(powers(ages, 11), y)

    new_ages, new_y = invent_flats(1000, seed=100)
    predictions = model.predict(powers(new_ages, 11))
    error = root_mean_squared_error(new_y, predictions)
    print(f"RMSE on unseen flats: {error:,.0f}")
