"""Draw price against area, with the best line."""

import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    some = sales.sample(300, random_state=1)
    X = some[["area_ft2"]]
    y = some["price"]
    model = LinearRegression()
    model.fit(X, y)  # the model now holds the best line
    predictions = model.predict(X)

    plt.scatter(some["area_ft2"], y, s=10)  # s is the size of a dot
    plt.plot(some["area_ft2"], predictions, color="C1")  # another colour
    plt.xlabel("area (ft²)")
    plt.ylabel("price (dollars)")
    plt.show()
