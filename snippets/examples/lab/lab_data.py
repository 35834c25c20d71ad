"""The houses as two lists, for every cell of the lab."""

from snippets.houses import areas, prices

if __name__ == "__main__":
    for area, price in zip(areas, prices, strict=True):
        print(f"{area} pyeong: {price:,}")
