"""Compute two prices, and print only the second."""

if __name__ == "__main__":
    5000 + 1000 * 30  # computed, but not shown
    print(5000 + 1000 * 40)  # shown
