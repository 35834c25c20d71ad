"""How the training prices are spread."""

import matplotlib.pyplot as plt

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    plt.hist(train["price"], bins=30)
    plt.xlabel("price (man-won)")
    plt.ylabel("flats sold")
    plt.show()
