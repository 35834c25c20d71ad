"""Set the test rows aside."""

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    print(f"{len(train)} sales to train on, {len(test)} to test on")
    print(train[["district", "area", "floor", "year", "price"]].head(3))
