"""Start Spark on this computer."""

from snippets.with_spark import start_spark

if __name__ == "__main__":
    spark = start_spark()
    print("Spark runs on:", spark.sparkContext.master)
