"""Three scores for the same predictions."""

from snippets.beyond.exact import fit_exact
from snippets.common.scores import mae, r_squared, rmse, split
from snippets.data.ames import load_ames
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X, y = load_ames()
    train, test = split(len(y), seed=1)
    theta = fit_exact(X[train], y[train])
    h = add_ones(X[test]) @ theta
    print(f"RMSE: {rmse(y[test], h):,.0f}")
    print(f"MAE: {mae(y[test], h):,.0f}")
    print(f"R²: {r_squared(y[test], h):.3f}")
