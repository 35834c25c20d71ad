"""Let Spark read the sales, and split them by time."""

from snippets.beyond.spark_pipeline import read_table

if __name__ == "__main__":
    sales = read_table("ames_past.csv")
    few = sales.select("neighbourhood", "area_ft2", "price").limit(3)
    few.show()

    train = sales.filter(sales["year_sold"] < 2009)
    test = sales.filter(sales["year_sold"] >= 2009)
    print(f"{train.count()} sales to train on, {test.count()} to test on")
