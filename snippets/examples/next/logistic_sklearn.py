"""The same probabilities, by scikit-learn."""

from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.data.ames import load_ames

if __name__ == "__main__":
    X, prices = load_ames()
    # C is the inverse of a penalty, so a huge one turns the penalty off.
    model = make_pipeline(
        StandardScaler(), LogisticRegression(C=1e9, tol=1e-8)
    )
    model.fit(X[:, :1], prices > 200_000)
    for area in (1200, 1800, 2400):
        chance = model.predict_proba([[area]])[0, 1]  # row 0, answer 1
        print(f"{area:,} ft²: {chance:.1%}")
