"""The slope's standard error by two formulas."""

from snippets.beyond.intervals import robust_error, textbook_error
from snippets.data.ames import read_ames

if __name__ == "__main__":
    sales = read_ames()
    x, y = sales["area_ft2"], sales["price"]
    textbook_se = textbook_error(x, y)
    robust_se = robust_error(x, y)
    print(f"Textbook standard error: {textbook_se:.2f}")
    print(f"Robust standard error: {robust_se:.2f}")
