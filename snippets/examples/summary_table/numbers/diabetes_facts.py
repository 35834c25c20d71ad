"""The answers to the questions on the table about diabetes."""

import statsmodels.formula.api as smf
from sklearn.datasets import load_diabetes

if __name__ == "__main__":
    patients = load_diabetes(as_frame=True, scaled=False).frame
    fitted = smf.ols("target ~ age + bmi + bp", data=patients).fit()
    coef, p = fitted.params.to_dict(), fitted.pvalues.to_dict()
    two_points, by_t = 2 * coef["bmi"], 2 * fitted.tvalues["bmi"]
    t = fitted.tvalues.to_dict()
    r2, freedom = fitted.rsquared, fitted.df_resid
    with_two_more, with_two_added = freedom - 2, freedom + 2
