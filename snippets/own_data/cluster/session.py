"""Start Spark, and turn its errors into refusals."""

import os
from pathlib import Path
from typing import Any

import pyspark
from py4j.protocol import Py4JError
from pyspark.errors import PySparkException
from pyspark.sql import SparkSession

from snippets.own_data.cluster.sums import summarise
from snippets.own_data.fit.summary import Summary
from snippets.own_data.language import _
from snippets.own_data.read.form.parquet import refuse_versioned, versioned
from snippets.own_data.request import Refusal, Request


def connect(master: str) -> SparkSession:
    """Return a session on a cluster, or the one that spark-submit made."""
    if master.startswith("local"):
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
        # local-cluster starts its executors from here.
        os.environ.setdefault("SPARK_HOME", str(Path(pyspark.__file__).parent))
        os.environ.setdefault("SPARK_SCALA_VERSION", "2.13")
    builder = SparkSession.builder.master(master).appName("linear regression")
    builder.config("spark.sql.session.timeZone", "UTC")
    return builder.config("spark.log.level", "OFF").getOrCreate()


def cause_of(error: Exception) -> str:
    """Return the line of Spark's long error that says what went wrong."""
    error = getattr(error, "java_exception", error)
    return str(error).strip().splitlines()[0]


def refuse_delta_log(spark: Any, file: str) -> None:
    """Refuse a Delta Lake table on any file system that Spark reaches."""
    log = spark._jvm.org.apache.hadoop.fs.Path(file, "_delta_log")
    if log.getFileSystem(spark._jsc.hadoopConfiguration()).globStatus(log):
        raise versioned()


def read(request: Request, master: str) -> Summary:
    """Return the summary of a Parquet file or folder that Spark reads."""
    refuse_versioned(Path(request.file).absolute())
    try:
        spark = connect(master)
    except (Py4JError, PySparkException) as error:
        message = _("Spark could not start on {master}: {cause}")
        text = message.format(master=master, cause=cause_of(error))
        raise Refusal(text) from None
    try:
        refuse_delta_log(spark, request.file)
        return summarise(spark.read.parquet(request.file), request)
    except (Py4JError, PySparkException) as error:
        message = _("Spark could not read {file} as Parquet: {cause}")
        text = message.format(file=request.file, cause=cause_of(error))
        raise Refusal(text) from None
