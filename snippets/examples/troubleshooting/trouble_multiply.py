"""Multiply a list by a fraction."""

if __name__ == "__main__":
    areas = [30, 50, 10]
    print(3.3 * areas)  # type: ignore[operator]
