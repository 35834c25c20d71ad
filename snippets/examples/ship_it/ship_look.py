"""The first rows of the past sales."""

import pandas as pd

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    print(past.head(3).to_string(index=False))
