"""Have Spark reduce a table of numbers to its triangle R."""

import numpy as np
from pyspark.ml.functions import array_to_vector
from pyspark.mllib.linalg import Matrices
from pyspark.mllib.linalg.distributed import RowMatrix
from pyspark.mllib.util import MLUtils
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

PASSES = 3  # each wins back about six digits of the condition number
FLATTEST = 1e-13  # an eigenvalue below this is the rounding of the sums


def triangle_of(rows: DataFrame, columns: list[Column]) -> np.ndarray:
    """Return R, from the sums of products of every two columns.

    Those sums square the condition number. But even a rough R gives nearly
    orthogonal columns A @ inv(R), whose sums lose nothing and correct it.
    """
    vectors = rows.select(array_to_vector(F.array(*columns)).alias("v"))
    n = len(columns)
    A = RowMatrix(MLUtils.convertVectorColumnsFromML(vectors), numCols=n)
    R, B = np.eye(n), A
    for _pass in range(PASSES):
        G = B.computeGramianMatrix().toArray()
        lengths = np.sqrt(np.where(G.diagonal() > 0, G.diagonal(), 1))
        eigenvalues, V = np.linalg.eigh(G / lengths / lengths[:, None])
        root = np.sqrt(np.maximum(eigenvalues, FLATTEST))[:, None] * V.T
        if B is A:
            is_filled = G.diagonal() > 0
        R = np.linalg.qr(root).R * lengths @ R
        if eigenvalues[0] > 1e-3:
            break
        B = A.multiply(Matrices.dense(n, n, np.linalg.inv(R).ravel(order="F")))
    return R * is_filled
