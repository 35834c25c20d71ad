"""The slope of the year built, without the district and with it."""

import statsmodels.formula.api as smf

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, _ = split_sales()
    short = "price ~ area + floor + year"
    before = smf.ols(short, train).fit().params["year"]
    after = smf.ols(short + " + district", train).fit().params["year"]
