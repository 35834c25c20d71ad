"""Squaring large numbers rounds away the digits that matter."""

from snippets.houses import areas

if __name__ == "__main__":
    shifted = [area + 10**9 for area in areas]
    exact = sum(x * x for x in shifted)  # Python's integers never round
    rounded = int(float(exact))
    print(f"Sum of squares: {exact:,}")
    print(f"Nearest float: {rounded:,}")
