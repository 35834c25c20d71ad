"""A short regression table, on data about diabetes."""

import statsmodels.formula.api as smf
from sklearn.datasets import load_diabetes

if __name__ == "__main__":
    # Data: Efron, Hastie, Johnstone and Tibshirani (2004).
    patients = load_diabetes(as_frame=True, scaled=False).frame
    fitted = smf.ols("target ~ age + bmi + bp", data=patients).fit()
    print(fitted.summary(slim=True))
