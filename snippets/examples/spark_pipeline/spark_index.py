"""Number the levels of a category."""

from pyspark.ml.feature import StringIndexer

from snippets.with_spark import start_spark

if __name__ == "__main__":
    spark = start_spark()
    train = spark.createDataFrame([["B"], ["B"], ["A"], ["C"]], ["place"])
    new = spark.createDataFrame([["A"], ["B"], ["C"], ["Z"]], ["place"])

    indexer = StringIndexer(
        inputCol="place", outputCol="index", handleInvalid="keep"
    )
    fitted = indexer.fit(train)
    fitted.transform(new).show()
