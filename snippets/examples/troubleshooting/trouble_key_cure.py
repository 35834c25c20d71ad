"""Look at the names of the columns, and strip their spaces."""

import pandas as pd

if __name__ == "__main__":
    table = pd.DataFrame({"area": [30, 50], " price": [34000, 56000]})
    print(list(table.columns))
    table.columns = table.columns.str.strip()
    prices = table["price"].tolist()
    print(prices)
