"""Save the fitted pipeline, load it, and price the new houses."""

import os

from pyspark.ml import PipelineModel
from pyspark.sql import functions

from snippets.beyond.spark_pipeline import make_spark_pipeline, read_table

if __name__ == "__main__":
    # Train and save.
    model = make_spark_pipeline().fit(read_table("ames_past.csv"))
    model.write().overwrite().save(os.path.abspath("spark_model"))

    # Load and predict. This half can be a program of its own.
    new = read_table("ames_new.csv")  # first, since it also starts Spark
    loaded = PipelineModel.load(os.path.abspath("spark_model"))
    predicted = loaded.transform(new)
    dollars = functions.round("prediction").alias("predicted")
    answers = predicted.select("id", dollars)
    folder = os.path.abspath("spark_predictions")
    answers.write.csv(folder, header=True, mode="overwrite")
    answers.limit(3).show()
