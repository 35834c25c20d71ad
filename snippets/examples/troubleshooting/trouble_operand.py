"""Subtract one list from another."""

if __name__ == "__main__":
    predictions = [35000, 55000, 15000]
    prices = [34000, 56000, 14000]
    print(predictions - prices)  # type: ignore[operator]
