"""Convert a category to numbers, and lose every row."""

from snippets.with_spark import start_spark

if __name__ == "__main__":
    table = start_spark().createDataFrame([["north"], ["south"]], ["side"])
    numbers = table.selectExpr("try_cast(side AS double) AS side")
    before, after = table.count(), numbers.dropna().count()
    print(f"Rows: {before} before, {after} after")
