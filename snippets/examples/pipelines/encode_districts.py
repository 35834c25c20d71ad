"""Turn four districts into columns of 0 and 1."""

import pandas as pd
from sklearn.preprocessing import OneHotEncoder

if __name__ == "__main__":
    flats = pd.DataFrame()  # an empty table
    flats["district"] = ["Creek", "Fields", "Hill", "Lake"]
    encoder = OneHotEncoder(drop="first")
    encoded = encoder.fit_transform(flats).toarray()
    print(encoded)
