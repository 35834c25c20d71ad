"""The first program: train, and save."""

import os

from snippets.beyond.shipping import train_and_save

if __name__ == "__main__":
    train_and_save()
    print("The file is there:", os.path.exists("model.joblib"))
