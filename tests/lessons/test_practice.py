"""The practice projects have the answers that their steps lead to."""

import numpy as np
import pandas as pd
from pytest import approx
from scipy import stats
from sklearn.model_selection import train_test_split

from tests.support.ames import DATA, ols
from tests.support.grading import assert_exercise


def test_the_flats_range_by_statsmodels_holds(variables):
    found, ours = variables("project_price"), variables("friend_range")
    for name in ("low", "price", "high"):
        assert found[name] == approx(ours[name], abs=1000)
    coverage = variables("project_coverage")
    held = round(coverage["held"] * coverage["tested"])
    assert stats.binomtest(held, coverage["tested"], 0.95).pvalue > 0.05


def test_the_sacramento_answers_follow_from_the_steps(variables):
    sales = pd.read_csv(DATA / "sacramento.csv")
    assert len(sales) == 932
    sales = sales.query("type == 'Residential'")
    sales = sales.groupby("city").filter(lambda rows: len(rows) >= 20)
    train, test = train_test_split(sales, test_size=0.2, random_state=0)
    fitted = ols("np.log(price) ~ np.log(sqft) + beds + baths + city", train)
    found = variables("sacramento_project")
    assert found["kept"] == len(sales) == 726
    error = abs(np.exp(fitted.predict(test)) - test["price"]).mean()
    assert found["error"] == approx(error) and error < found["baseline"]
    assert found["high"] == 489_000


def test_the_bicycles_need_only_a_longer_list_of_features():
    answer = """
        temperature, rain, day = np.vstack([X, X_new]).T
        features = np.column_stack([temperature, rain, day, {}])
        return predict(fit(features[: len(X)], y), features[len(X) :])
        """
    right = [
        answer.format("temperature**2, (day == 0) + (day == 6)"),
        answer.format("temperature**2, day == 0, day == 6"),
    ]
    wrong = [("goal is 50%", answer.format("rain**2"))]
    assert_exercise("beat_baseline", right, wrong)
