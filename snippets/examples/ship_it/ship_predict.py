"""The second program: load the model, and write a file of predictions."""

import os

import joblib
import pandas as pd

from snippets.beyond.shipping import train_and_save

if __name__ == "__main__":
    # If you skipped the first program, run it now.
    if not os.path.exists("model.joblib"):
        train_and_save()

    saved = joblib.load("model.joblib")
    new = pd.read_csv("ames_new.csv")
    predicted = saved["model"].predict(new)

    answers = pd.DataFrame({"id": new["id"]})
    answers["predicted"] = predicted.round()
    answers["low"] = (predicted * saved["low"]).round()
    answers["high"] = (predicted * saved["high"]).round()
    answers.to_csv("predictions.csv", index=False)
    print(answers.head(3).to_string(index=False))
    print(f"{len(new)} houses went in, and {len(answers)} rows came out")
