"""Once the houses are sold, count the prices within their ranges."""

import joblib
import pandas as pd

from snippets.beyond.shipping import train_and_save

if __name__ == "__main__":
    train_and_save()
    saved = joblib.load("model.joblib")
    sold = pd.read_csv("ames_new.csv")
    ratios = sold["price"] / saved["model"].predict(sold)
    inside = ratios.between(saved["low"], saved["high"])
    held = inside.mean()  # the share that is True
    print(f"Real prices within their range: {held:.1%}")
