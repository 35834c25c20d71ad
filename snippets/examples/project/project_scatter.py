"""Price against area, in two districts."""

import matplotlib.pyplot as plt

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    for name, marker in [("Creek", "o"), ("Fields", "x")]:
        rows = train[train["district"] == name]
        plt.scatter(rows["area"], rows["price"], marker=marker, label=name)
    plt.xlabel("area of the flat (m²)")
    plt.ylabel("price (man-won)")
    plt.legend()
    plt.show()
