"""Let cross-validation choose ridge's penalty."""

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.data.flats import invent_flats, powers

if __name__ == "__main__":
    ages, y = invent_flats(24, seed=2)
    X = powers(ages, 11)
    for penalty in (0.001, 0.01, 0.1, 1, 10, 100):
        model = make_pipeline(StandardScaler(), Ridge(alpha=penalty))
        predicted = cross_val_predict(model, X, y, cv=24)  # 24 turns
        error = np.sqrt(np.mean((predicted - y) ** 2))
        print(f"λ = {penalty}: RMSE {error:,.0f}")
