"""Two stages in a pipeline: number the levels, then make 0s and 1s."""

from pyspark.ml import Pipeline
from pyspark.ml.feature import OneHotEncoder, StringIndexer

from snippets.with_spark import start_spark

if __name__ == "__main__":
    spark = start_spark()
    train = spark.createDataFrame([["B"], ["B"], ["A"], ["C"]], ["place"])
    new = spark.createDataFrame([["A"], ["B"], ["C"], ["Z"]], ["place"])

    indexer = StringIndexer(
        inputCol="place", outputCol="index", handleInvalid="keep"
    )
    encoder = OneHotEncoder(inputCol="index", outputCol="one_hot")
    fitted = Pipeline(stages=[indexer, encoder]).fit(train)
    for row in fitted.transform(new).collect():
        print(row["place"], row["index"], row["one_hot"].toArray())
