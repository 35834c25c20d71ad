"""The first rows of the second data set."""

import pandas as pd

if __name__ == "__main__":
    sales = pd.read_csv("sacramento.csv")
    print(sales.head(3).to_string(index=False))
