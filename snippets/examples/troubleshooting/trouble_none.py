"""Use the result of a function that returns nothing."""


def price_of(area: float) -> None:
    price = 5000 + 1000 * area  # noqa: F841


if __name__ == "__main__":
    print(price_of(30) - 34000)  # type: ignore
