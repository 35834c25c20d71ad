"""Price against area, in two districts."""

import matplotlib.pyplot as plt

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    creek = train[train["district"] == "Creek"]
    fields = train[train["district"] == "Fields"]
    plt.scatter(creek["area"], creek["price"], marker="o", label="Creek")
    plt.scatter(fields["area"], fields["price"], marker="x", label="Fields")
    plt.xlabel("area of the flat (m²)")
    plt.ylabel("price (man-won)")
    plt.legend()
    plt.show()
