"""The regression table's numbers, worked by hand, are statsmodels' too."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from pytest import approx
from scipy.stats import norm
from statsmodels.stats.outliers_influence import variance_inflation_factor

from snippets.houses import areas, prices
from tests.support.ames import PLAIN, TABLE, fifths, ols, y
from tests.support.grading import assert_exercise

HOUSES = pd.DataFrame({"area": areas, "price": prices})
THREE, AMES = ols("price ~ area", HOUSES), ols(PLAIN)


def test_the_three_houses_have_their_known_table(variables):
    facts = variables("table_facts")
    sums = [facts["sst"], facts["ssr"], facts["sse"]]
    assert sums == approx([2_648_000_000 / 3, 882_000_000, 2_000_000 / 3])
    assert [facts["f"], facts["t"] ** 2] == approx([1323, 1323])
    assert facts["error"] == approx(50 / np.sqrt(3))
    assert round(facts["p"], 4) == 0.0175
    assert round(facts["adjusted"], 5) == 0.99849
    assert round(facts["high"] - 1050) == 367


def test_the_arithmetic_gives_statsmodels_table(variables):
    facts = variables("table_facts")
    assert facts["e"] == approx(THREE.resid.tolist())  # price less prediction
    assert [facts["error0"], facts["error"]] == approx(THREE.bse.tolist())
    assert [facts["t0"], facts["t"]] == approx(THREE.tvalues.tolist())
    assert [facts["p0"], facts["p"]] == approx(THREE.pvalues.tolist())
    assert facts["p"] == approx(THREE.f_pvalue)
    interval = THREE.conf_int().loc["area"].tolist()
    assert [facts["low"], facts["high"]] == approx(interval)


def test_the_arithmetic_gives_statsmodels_checks(variables):
    facts, influence = variables("table_facts"), THREE.get_influence()
    assert facts["watson"] == approx(sm.stats.durbin_watson(THREE.resid))
    assert facts["leverage"] == approx(influence.hat_matrix_diag)
    assert facts["cook"] == approx(influence.cooks_distance[0][0])
    assert facts["aic"] == approx(THREE.aic)
    assert facts["misfit"] == approx(-2 * THREE.llf)
    assert facts["bell"] == approx(sm.ProbPlot(y[:3]).theoretical_quantiles)
    columns = np.column_stack([np.ones(3), areas, [2, 4, 1]])
    assert facts["vif"] == approx(variance_inflation_factor(columns, 2))


def test_runs_lower_durbin_watson():
    assert sm.stats.durbin_watson([1, -1, -1, 1, 1, -1]) == approx(2)
    assert sm.stats.durbin_watson([1, 1, 1, -1, -1, -1]) == approx(4 / 6)


def test_ames_has_huge_misses_that_a_bell_would_not_give(variables):
    huge = variables("plot_ames_bell")["count"]
    assert huge == (AMES.resid.abs() > 200_000).sum() > 10
    assert len(y) * 2 * norm.sf(200_000, scale=np.sqrt(AMES.scale)) < 0.1


def test_the_ames_residuals_bend_and_fan_out():
    groups = fifths(AMES.resid, by=AMES.fittedvalues.to_numpy())
    assert groups[4].std() > 3 * groups[0].std()
    assert groups[0].mean() > 0 > groups[2].mean()
    assert groups[4].mean() > 0


def test_robust_errors_widen_the_interval(variables):
    facts = variables("check_facts")
    X = AMES.model.exog
    weights = np.linalg.pinv(X)
    leverage = np.sum(X * weights.T, axis=1)
    misses = AMES.resid.to_numpy() / (1 - leverage)
    errors = np.sqrt(weights**2 @ misses**2)
    t = [facts["robust_ts"][name] for name in AMES.params.index]
    assert t == approx((AMES.params / errors).tolist())
    assert np.round(facts["interval"]).tolist() == [111, 119]
    assert np.round(facts["robust_interval"]).tolist() == [101, 128]


def test_all_three_features_survive_the_harder_tests(variables):
    facts = variables("check_facts")
    strongest = AMES.get_influence().cooks_distance[0].argmax()
    without = ols(PLAIN, TABLE.drop(strongest), cov_type="HC3")
    for name in ["area_ft2", "bedrooms", "year_built"]:
        assert abs(facts["clustered_ts"][name]) > 3
        assert abs(facts["clustered_ts"][name]) < abs(facts["robust_ts"][name])
        assert abs(without.tvalues[name]) > 3


def test_a_column_for_each_district_lessens_the_runs():
    watson = sm.stats.durbin_watson(ols(PLAIN + " + neighbourhood").resid)
    assert sm.stats.durbin_watson(AMES.resid) < watson < 2


def test_the_bell_has_the_five_values_quoted():
    bell = sm.ProbPlot(y[:5]).theoretical_quantiles
    assert bell == approx([-1, -0.4, 0, 0.4, 1], abs=0.05)


def test_ames_has_its_known_table(variables):
    facts = variables("check_facts")
    slopes = [facts["t"][name] for name in PLAIN.split()[2::2]]
    assert slopes == approx([57.30, -17.12, 34.18], abs=0.005)
    assert [facts["f"], facts["aic"]] == approx([2172.1, 71039.1], abs=0.05)
    assert facts["watson"] == approx(1.328, abs=0.0005)
    assert facts["vif"] == approx([1.52, 1.43, 1.11], abs=0.005)
    assert facts["cook"][:3] == approx([1.21, 0.83, 0.38], abs=0.005)
    assert facts["aic"] < facts["aic_of_area"]


def test_the_rows_that_pull_hardest_are_huge_and_unfinished():
    cook = AMES.get_influence().cooks_distance[0]
    strongest = TABLE.iloc[np.argsort(cook)[-3:]]
    assert strongest["partial"].all()
    assert strongest["area_ft2"].min() > 4600


def test_the_order_of_the_file_lowers_durbin_watson():
    places = TABLE["neighbourhood"]
    assert (places == places.shift()).mean() > 0.8
    shuffled = AMES.resid.sample(frac=1, random_state=0)
    assert sm.stats.durbin_watson(shuffled) == approx(2, abs=0.1)


def test_the_worst_miss_is_far_beyond_a_bells(variables):
    expected, found = variables("plot_ames_qq")["lowest"]
    assert expected == approx(-3.4, abs=0.05)
    assert -12 < found < -11.5


def test_stepwise_selection_finds_significance_in_noise(variables):
    found = variables("stepwise_on_noise")
    assert found["kept"] >= found["significant"] >= 2


def test_the_unseen_table_has_the_answers_given(variables):
    facts = variables("diabetes_facts")
    assert facts["p"]["age"] > 0.05 > max(facts["p"]["bmi"], facts["p"]["bp"])
    assert facts["t"]["bp"] > 5
    assert round(facts["two_points"], 1) == 17.0
    assert facts["with_two_more"] == 442 - 5 - 1
    assert round(facts["r2"], 1) == 0.4


def test_the_five_houses_row_is_as_the_prose_reads_it(variables):
    row = variables("five_table")
    assert row["coef"] == approx([50, 100])
    assert [row["errors"][1], row["t"][1]] == approx([10, 10])
    assert round(row["p"][1], 3) == 0.002
    assert f"{AMES.params['bedrooms']:.3e}" == "-2.035e+04"


def test_the_exercise_count_significant():
    right = [
        "return sum(abs(c) > 2 * e for c, e in zip(coefs, errors))",
        """
        ts = [coefs[i] / errors[i] for i in range(len(coefs))]
        return len([t for t in ts if t > 2 or t < -2])
        """,
    ]
    wrong = [
        ("below -2", right[0].replace("abs(c)", "c")),
        ("not its t", right[0].replace(" * e", "")),
    ]
    assert_exercise("count_significant", right, wrong)
