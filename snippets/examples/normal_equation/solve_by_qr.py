"""The same hard case, solved without squaring anything."""

import numpy as np

from snippets.houses import areas, prices
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X = add_ones([area + 10**9 for area in areas])
    Q, R = np.linalg.qr(X)
    theta = np.linalg.solve(R, Q.T @ prices)
    print(f"Slope by QR: {theta[1]:,.2f}")
