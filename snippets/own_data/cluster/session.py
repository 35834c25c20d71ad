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
from snippets.own_data.read.form.parquet import refuse_versioned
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


def has_delta_log(spark: Any, file: str) -> bool:
    """Return whether a folder on any file system is a Delta Lake table."""
    log = spark._jvm.org.apache.hadoop.fs.Path(file, "_delta_log")
    file_system = log.getFileSystem(spark._jsc.hadoopConfiguration())
    return bool(file_system.globStatus(log))


def read(request: Request) -> Summary:
    """Return the summary of a Parquet file or folder that Spark reads."""
    try:
        spark, file = connect(request.master), request.file
        refuse_versioned(Path(file).absolute(), has_delta_log(spark, file))
        return summarise(spark.read.parquet(file), request)
    except (Py4JError, PySparkException) as error:
        message = _("Spark on {master} could not read {file}: {cause}")
        long = str(getattr(error, "java_exception", error)).strip()
        cause = long.splitlines()[0]
        raise Refusal(message, cause=cause, **vars(request)) from None
