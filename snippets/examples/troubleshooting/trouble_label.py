"""Fit in Spark without saying which column to predict."""

from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression

from snippets.with_spark import start_spark

if __name__ == "__main__":
    rows = [[30, 34000], [50, 56000], [10, 14000]]
    table = start_spark().createDataFrame(rows, ["area", "price"])
    assembler = VectorAssembler(inputCols=["area"], outputCol="features")
    LinearRegression().fit(assembler.transform(table))
