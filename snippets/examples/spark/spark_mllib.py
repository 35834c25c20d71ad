"""The three houses, with MLlib."""

from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import functions

from snippets.with_spark import start_spark

if __name__ == "__main__":
    houses = [(30, 34000), (50, 56000), (10, 14000)]
    table = start_spark().createDataFrame(houses, ["area", "price"])
    assembler = VectorAssembler(inputCols=["area"], outputCol="features")
    # Pack each row's features into one vector.
    training = assembler.transform(table)
    model = LinearRegression(labelCol="price").fit(training)
    theta = [model.intercept, model.coefficients[0]]
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
    predicted = model.transform(training)
    rounded = functions.round("prediction")
    predicted.withColumn("prediction", rounded).show()
