"""Turn a column of names into columns of 0s and 1s."""

import pandas as pd

if __name__ == "__main__":
    houses = pd.DataFrame({"place": ["north", "south", "west", "north"]})
    dummies = pd.get_dummies(houses, dtype=int)
    print(dummies.drop(columns="place_north"))
