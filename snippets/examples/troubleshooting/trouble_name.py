"""Misspell a name."""

if __name__ == "__main__":
    areas = [30, 50, 10]
    print(area)  # type: ignore[name-defined]  # noqa: F821
