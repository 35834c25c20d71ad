"""Fit the four students, with and without a slip, and Ames by area."""

import numpy as np
import pandas as pd

if __name__ == "__main__":
    hours = [1, 2, 3, 4]
    slope, intercept = np.polyfit(hours, [50, 60, 80, 90], 1)
    slipped = np.polyfit(hours, [50, 60, 80, 900], 1)[0]
    sales = pd.read_csv("ames.csv")
    ames = np.polyfit(sales["area_ft2"], sales["price"], 1)[::-1]
    print(f"{intercept:.0f} {slope:.0f} {slipped:.0f} {ames[1]:.2f}")
