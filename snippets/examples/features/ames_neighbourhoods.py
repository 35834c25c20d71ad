"""Add a column for each neighbourhood but one."""

import numpy as np

from snippets.beyond.exact import fit_exact, held_out_rmse
from snippets.beyond.features import one_hot
from snippets.common.scores import split
from snippets.data.ames import load_ames, read_ames

if __name__ == "__main__":
    X, y = load_ames()
    places = read_ames()["neighbourhood"]
    levels = sorted(set(places))
    levels.remove("North_Ames")
    levels.insert(0, "North_Ames")  # the reference
    wide = np.column_stack([X, one_hot(places, levels)])
    theta = fit_exact(wide, y)
    lifts = dict(zip(levels[1:], theta[4:]))
    for level in ["Stone_Brook", "Old_Town", "Meadow_Village"]:
        print(f"{level}: {lifts[level]:+,.0f} dollars")
    train, test = split(len(y), seed=1)
    before = held_out_rmse(X, y, train, test)
    after = held_out_rmse(wide, y, train, test)
    print(f"Test RMSE: {before:,.0f} → {after:,.0f}")
