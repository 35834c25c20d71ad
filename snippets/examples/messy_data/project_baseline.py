"""The score to beat."""

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    guess = train["price"].median()
    misses = abs(train["price"] - guess)  # one for each flat
    error = misses.mean()
    print(f"The guess for every flat: {guess:,.0f}")
    print(f"Baseline: MAE {error:,.0f}")
