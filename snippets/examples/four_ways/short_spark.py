"""Linear regression in one short program, with Spark."""

import os

from pyspark.ml.feature import VectorAssembler
from pyspark.ml.linalg import Vectors
from pyspark.ml.regression import LinearRegression
from pyspark.sql import SparkSession

if __name__ == "__main__":
    path = os.path.abspath("ames.csv")  # CHANGE: your file
    features = ["area_ft2", "bedrooms", "year_built"]  # CHANGE: the inputs
    target = "price"  # CHANGE: the column to predict
    new_row = Vectors.dense([1500, 3, 1990])  # CHANGE: the row to predict

    # On a cluster, leave out .master(...).
    spark = SparkSession.builder.master("local[2]").getOrCreate()
    table = spark.read.csv(path, header=True, inferSchema=True)
    # Spark wants all the features of a row together in one column.
    assembler = VectorAssembler(inputCols=features, outputCol="features")
    train, test = assembler.transform(table).randomSplit([0.8, 0.2], seed=0)
    model = LinearRegression(labelCol=target).fit(train)
    slopes = model.coefficients.toArray()
    score = model.evaluate(test).r2
    for name, slope in zip(features, slopes):
        print(f"{name}: {slope:.6g}")
    print(f"Intercept: {model.intercept:,.2f}")
    print(f"R² on held-out rows: {score:.3f}")
    print(f"Prediction for the new row: {model.predict(new_row):,.2f}")
