"""MLlib finds the answer even when it is allowed a single iteration."""

from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression

from snippets.with_spark import start_spark

if __name__ == "__main__":
    houses = [(30, 34000), (50, 56000), (10, 14000)]
    table = start_spark().createDataFrame(houses, ["area", "price"])
    assembler = VectorAssembler(inputCols=["area"], outputCol="features")
    regression = LinearRegression(labelCol="price", maxIter=1)
    model = regression.fit(assembler.transform(table))
    theta = [model.intercept, model.coefficients[0]]
    used = model.summary.totalIterations
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
    print(f"Iterations used: {used}")
