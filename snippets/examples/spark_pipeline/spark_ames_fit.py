"""Fit the pipeline, and score it on the latest year."""

from pyspark.ml.evaluation import RegressionEvaluator

from snippets.beyond.spark_pipeline import make_spark_pipeline, read_table

if __name__ == "__main__":
    sales = read_table("ames_past.csv")
    train = sales.filter(sales["year_sold"] < 2009)
    test = sales.filter(sales["year_sold"] >= 2009)

    model = make_spark_pipeline().fit(train)
    predicted = model.transform(test)  # adds the column "prediction"

    evaluator = RegressionEvaluator(labelCol="price", metricName="mae")
    error = evaluator.evaluate(predicted)
    print(f"Spark: MAE {error:,.0f} dollars")
