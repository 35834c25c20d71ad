"""Rare levels share a column, and an unknown level joins them."""

import pandas as pd
from sklearn.preprocessing import OneHotEncoder

if __name__ == "__main__":
    train = pd.DataFrame({"place": ["A", "A", "B", "B", "C", "D"]})
    one_hot = OneHotEncoder(
        min_frequency=2,  # a level with fewer rows is rare
        handle_unknown="infrequent_if_exist",  # treat a new level as rare
        sparse_output=False,  # give an ordinary array
    )
    one_hot.fit(train)

    new = pd.DataFrame({"place": ["A", "B", "C", "Z"]})
    for place, row in zip(new["place"], one_hot.transform(new)):
        print(place, row)
