"""Fill a new row's gap with the median of the training rows."""

import numpy as np
import pandas as pd
from sklearn.impute import SimpleImputer

if __name__ == "__main__":
    train = pd.DataFrame({"frontage_ft": [50, 60, np.nan, 100]})
    new = pd.DataFrame({"frontage_ft": [np.nan, 80]})
    fill = SimpleImputer(strategy="median")
    fill.fit(train)
    print("The new rows, filled:", fill.transform(new).tolist())
