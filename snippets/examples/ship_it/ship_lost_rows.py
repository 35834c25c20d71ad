"""statsmodels leaves out the rows that have a gap, without a word."""

import pandas as pd
import statsmodels.formula.api as smf

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    new = pd.read_csv("ames_new.csv")
    fitted = smf.ols("price ~ area_ft2 + frontage_ft", past).fit()
    ranges = fitted.get_prediction(new).summary_frame()
    houses, answers = len(new), len(ranges)
    print(f"{houses} houses went in, and {answers} ranges came out")
