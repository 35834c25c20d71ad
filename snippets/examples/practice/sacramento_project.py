"""The whole project again, on the Sacramento sales."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.model_selection import train_test_split

from snippets.beyond.pipeline import make_model

if __name__ == "__main__":
    # Clean and split.
    sales = pd.read_csv("sacramento.csv")
    sales = sales[sales["type"] == "Residential"]
    counts = sales["city"].value_counts()
    sales = sales[sales["city"].map(counts) >= 20]
    kept = len(sales)
    print(f"Kept: {kept:,}")
    train, test = train_test_split(sales, test_size=0.2, random_state=0)

    # Fit and test.
    model = make_model(["sqft"], ["beds", "baths"], ["city"])
    model.fit(train.drop(columns="price"), train["price"])
    baseline = abs(train["price"].median() - test["price"]).mean()
    error = abs(model.predict(test) - test["price"]).mean()
    print(f"Baseline: MAE {baseline:,.0f}")
    print(f"Our model: MAE {error:,.0f}")

    # Price the house.
    formula = "np.log(price) ~ np.log(sqft) + beds + baths + city"
    fitted = smf.ols(formula, train).fit()
    house = {"city": "ELK_GROVE", "sqft": 1800, "beds": 3, "baths": 2}
    logs = fitted.get_prediction(pd.DataFrame([house])).summary_frame()
    answer = np.exp(logs).round(-3)
    price = answer["mean"][0]
    low = answer["obs_ci_lower"][0]
    high = answer["obs_ci_upper"][0]
    print(f"Price: {price:,.0f} ({low:,.0f} to {high:,.0f})")
