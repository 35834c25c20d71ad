"""Let cross-validation choose ridge's penalty."""

from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.data.flats import invent_flats, powers

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    X = powers(ages, 11)
    splitter = KFold(4, shuffle=True, random_state=0)
    for penalty in (0.001, 0.01, 0.1, 1, 10, 100):
        model = make_pipeline(StandardScaler(), Ridge(alpha=penalty))
        scores = cross_val_score(
            model, X, y, cv=splitter, scoring="neg_root_mean_squared_error"
        )
        print(f"λ = {penalty}: mean RMSE {-scores.mean():,.0f}")
