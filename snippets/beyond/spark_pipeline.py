"""Read the Ames sales with Spark, and model their prices in a pipeline."""

import os

from pyspark.ml import Pipeline
from pyspark.ml.feature import OneHotEncoder, StringIndexer, VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import DataFrame

from snippets.with_spark import start_spark


def read_table(name: str) -> DataFrame:
    """Return a CSV file as a Spark DataFrame."""
    path = os.path.abspath(name)  # Spark may have started in another folder
    return start_spark().read.csv(path, header=True, inferSchema=True)


def make_spark_pipeline() -> Pipeline:
    """Return the four stages from a table of sales to a price."""
    indexer = StringIndexer(
        inputCol="neighbourhood", outputCol="index", handleInvalid="keep"
    )
    encoder = OneHotEncoder(inputCol="index", outputCol="one_hot")
    assembler = VectorAssembler(
        inputCols=["area_ft2", "year_built", "one_hot"], outputCol="features"
    )
    regression = LinearRegression(labelCol="price", regParam=0.01)
    return Pipeline(stages=[indexer, encoder, assembler, regression])
