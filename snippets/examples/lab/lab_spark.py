"""Ask Spark."""

from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression

from snippets.houses import areas, prices
from snippets.with_spark import start_spark

if __name__ == "__main__":
    # 1. Make a table
    houses = [(float(x), float(y)) for x, y in zip(areas, prices)]
    table = start_spark().createDataFrame(houses, ["area", "price"])
    # 2. Pack the inputs
    assembler = VectorAssembler(inputCols=["area"], outputCol="features")
    packed = assembler.transform(table)
    packed.show()
    # 3. Find the line
    model = LinearRegression(labelCol="price").fit(packed)
    theta = [model.intercept, model.coefficients[0]]
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
