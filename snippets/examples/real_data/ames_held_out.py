"""Score three models on sales that they have not seen."""

import numpy as np

from snippets.beyond.exact import held_out_rmse
from snippets.common.scores import rmse, split
from snippets.data.ames import load_ames

if __name__ == "__main__":
    X, y = load_ames()
    train, test = split(len(y), seed=1)
    mean_price = np.full(len(test), y[train].mean())
    baseline = rmse(y[test], mean_price)
    area_alone = held_out_rmse(X[:, :1], y, train, test)
    all_three = held_out_rmse(X, y, train, test)
    print(f"Baseline: RMSE {baseline:,.0f}")
    print(f"Three features: RMSE {all_three:,.0f}")
    print(f"Area alone: RMSE {area_alone:,.0f}")
