"""Keep the rows that meet a condition."""

import pandas as pd

if __name__ == "__main__":
    table = pd.DataFrame()
    table["price"] = [61100, 69800, 53100]
    table["year"] = [1993, 0, 2008]
    known = table["year"] != 0  # True or False, for each row
    print(known.tolist())
    print(table[known])
