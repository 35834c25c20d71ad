"""Draw how many houses sold at each price."""

import matplotlib.pyplot as plt
import pandas as pd

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")
    plt.hist(sales["price"], bins=30)
    plt.xlabel("price (dollars)")
    plt.ylabel("number of houses")
    plt.show()
