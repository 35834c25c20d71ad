"""Draw each house's residual against its prediction."""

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

    residuals = predictions - y
    plt.scatter(predictions, residuals, s=10)
    plt.axhline(0, color="C1")  # a horizontal line at zero
    plt.xlabel("prediction (dollars)")
    plt.ylabel("residual (dollars)")
    plt.show()
