"""Ask for a column whose real name starts with a space."""

import pandas as pd

if __name__ == "__main__":
    table = pd.DataFrame({"area": [30, 50], " price": [34000, 56000]})
    print(table["price"])
