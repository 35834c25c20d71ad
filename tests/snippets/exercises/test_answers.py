"""Right answers pass however they are written; wrong ones get their hint."""

from tests.support.grading import assert_exercise


def test_the_exercise_absolute_cost():
    right = [
        """
        r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
        m = len(xs)
        return sum(e if e > 0 else -e for e in r) / m
        """,
        """
        r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
        m = len(xs)
        import statistics
        return statistics.mean((e * e) ** 0.5 for e in r)
        """,
    ]
    wrong = [
        (
            "size of the total",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return abs(sum(r)) / m
            """,
        ),
        (
            "one target for both",
            """
            r = [theta0 + theta1 * x - ys[xs.index(x)] for x in xs]
            m = len(xs)
            return sum(map(abs, r)) / m
            """,
        ),
    ]
    assert_exercise("absolute_cost", right, wrong)


def test_the_exercise_add_momentum():
    right = [
        """
        v = 0
        for _ in range(steps):
            g = gradient(theta, X, y)
            v = beta * v + g
            theta = theta - alpha * v
        return theta
        """,
        """
        v = 0
        for _ in range(steps):
            g = gradient(theta, X, y)
            v = beta * v - alpha * g
            theta = theta + v
        return theta
        """,
        """
        theta = theta.copy()
        v = 0
        for _ in range(steps):
            g = gradient(theta, X, y)
            v *= beta
            v += g
            theta -= v * alpha
        return theta
        """,
    ]
    wrong = [
        (
            "its argument theta",
            """
            v = 0
            for _ in range(steps):
                g = gradient(theta, X, y)
                v = beta * v + g
                theta -= alpha * v
            return theta
            """,
        ),
        (
            "previous step",
            """
            v = 0
            for _ in range(steps):
                g = gradient(theta, X, y)
                theta = theta - alpha * v
                v = beta * v + g
            return theta
            """,
        ),
    ]
    assert_exercise("add_momentum", right, wrong)


def test_the_exercise_beat_baseline():
    right = [
        """
        def f(t, rain, day):
            return np.column_stack(
                [t, t * t, rain, (day == 0) | (day == 6)]
            )
        return predict(fit(f(*X.T), y), f(*X_new.T))
        """,
        """
        def f(t, rain, day):
            return np.column_stack(
                [abs(t - 18), t, rain > 0, day % 6 == 0]
            )
        return predict(fit(f(*X.T), y), f(*X_new.T))
        """,
        """
        def f(t, rain, day):
            return np.column_stack(
                [
                    t,
                    t**2,
                    t**3,
                    np.sqrt(rain),
                    day,
                    day**2,
                    day**3,
                    day**4,
                ]
            )
        return predict(fit(f(*X.T), y), f(*X_new.T))
        """,
        """
        def f(t, rain, day):
            return np.column_stack(
                [
                    *[t // 5 == k for k in range(7)],
                    rain,
                    *np.eye(7)[day.astype(int)].T,
                ]
            )
        return predict(fit(f(*X.T), y), f(*X_new.T))
        """,
    ]
    wrong = [
        (
            "goal is 50%",
            """
            def f(t, rain, day):
                return np.column_stack([t, t * t, rain, day])
            return predict(fit(f(*X.T), y), f(*X_new.T))
            """,
        ),
        (
            "goal is 50%",
            """
            def f(t, rain, day):
                return np.column_stack([t, rain, day % 6 == 0])
            return predict(fit(f(*X.T), y), f(*X_new.T))
            """,
        ),
        ("wrong shape", "return predict(fit(X, y), X)"),
    ]
    assert_exercise("beat_baseline", right, wrong)


def test_the_exercise_best_line():
    right = [
        """
        import statistics
        return statistics.linear_regression(xs, ys)[::-1]
        """,
        """
        m, a, b = len(xs), sum(xs), sum(ys)
        t = m * sum(x * y for x, y in zip(xs, ys)) - a * b
        t /= m * sum(x * x for x in xs) - a * a
        return (b - t * a) / m, t
        """,
    ]
    wrong = [
        (
            "not the expected one",
            """
            b = (max(ys) - min(ys)) / (max(xs) - min(xs))
            return ys[0] - b * xs[0], b
            """,
        ),
        (
            "one target for both",
            """
            a, b = sum(xs) / len(xs), sum(ys) / len(ys)
            t = sum((x - a) * (ys[xs.index(x)] - b) for x in xs)
            t /= sum((x - a) ** 2 for x in xs)
            return b - t * a, t
            """,
        ),
    ]
    assert_exercise("best_line", right, wrong)


def test_the_exercise_better_line():
    right = [
        """
        return min(
            theta, [intercept] + coef, key=lambda t: cost(t, X, y)
        )
        """,
        """
        other = list(coef)
        other.insert(0, intercept)
        return (
            theta if cost(theta, X, y) <= cost(other, X, y) else other
        )
        """,
    ]
    wrong = [
        ("every time", "return [intercept] + coef"),
        (
            "its argument coef",
            """
            coef.insert(0, intercept)
            return min(theta, coef, key=lambda t: cost(t, X, y))
            """,
        ),
    ]
    assert_exercise("better_line", right, wrong)


def test_the_exercise_bootstrap_slope():
    right = [
        "return np.array([np.polyfit(x[d], y[d], 1)[0] for d in draws])",
        "return list(map(slope, x[draws], y[draws]))",
    ]
    wrong = [
        ("tears", "return [slope(x, y[d]) for d in draws]"),
    ]
    assert_exercise("bootstrap_slope", right, wrong)


def test_the_exercise_clean_rows():
    right = [
        r"""
        import re
        rows = [[c.strip().replace(',', '') for c in r] for r in rows]
        good = [
            r
            for r in rows
            if all(re.fullmatch(r'-?\d+(\.\d+)?', c) for c in r)
        ]
        a, p = ([float(r[j]) for r in good] for j in (0, 1))
        return a, p, len(rows) - len(good)
        """,
        """
        areas, prices, skipped = [], [], 0
        for a, p in rows:
            try:
                a, p = (
                    float(a.replace(',', '')),
                    float(p.replace(',', '')),
                )
                assert abs(a) < float('inf') > abs(p)
                areas += [a]
                prices += [p]
            except:
                skipped += 1
        return areas, prices, skipped
        """,
    ]
    wrong = [
        (
            "nan and inf",
            """
            areas, prices, skipped = [], [], 0
            for a, p in rows:
                try:
                    a, p = (
                        float(a.replace(',', '')),
                        float(p.replace(',', '')),
                    )
                    assert True
                    areas += [a]
                    prices += [p]
                except:
                    skipped += 1
            return areas, prices, skipped
            """,
        ),
        (
            "keep -inf",
            """
            areas, prices = [], []
            for row in rows:
                try:
                    a, p = [float(cell.replace(',', '')) for cell in row]
                except ValueError:
                    continue
                if a < float('inf') and p < float('inf'):
                    areas.append(a)
                    prices.append(p)
            return areas, prices, len(rows) - len(areas)
            """,
        ),
        (
            "no longer pair up",
            """
            areas, prices, skipped = [], [], 0
            for a, p in rows:
                try:
                    areas.append(float(a.replace(',', '')))
                    prices.append(float(p.replace(',', '')))
                except ValueError:
                    skipped += 1
            return areas, prices, skipped
            """,
        ),
        (
            "no longer pair up",
            """
            import math
            areas, prices = [], []
            for row in rows:
                try:
                    for cell, kept in zip(row, (areas, prices)):
                        number = float(cell.replace(',', ''))
                        if not math.isfinite(number):
                            break
                        kept.append(number)
                except ValueError:
                    pass
            return areas, prices, len(rows) - len(prices)
            """,
        ),
    ]
    assert_exercise("clean_rows", right, wrong)


def test_the_exercise_combine_partitions():
    right = [
        """
        return [
            sum(c * g for c, g in zip(counts, column)) / sum(counts)
            for column in zip(*gradients)
        ]
        """,
        """
        import numpy as np
        return np.average(gradients, 0, counts)
        """,
    ]
    wrong = [
        (
            "mean of the means",
            "return [sum(c) / len(c) for c in zip(*gradients)]",
        ),
        (
            "not the expected one",
            """
            pairs = [(counts[gradients.index(g)], g) for g in gradients]
            columns = zip(*[[c * part for part in g] for c, g in pairs])
            return [sum(column) / sum(counts) for column in columns]
            """,
        ),
    ]
    assert_exercise("combine_partitions", right, wrong)


def test_the_exercise_cost():
    right = [
        """
        r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
        m = len(xs)
        return 0.5 / m * sum(e * e for e in r)
        """,
        """
        import math
        h = [predict(theta0, theta1, x) for x in xs]
        return math.dist(h, ys) ** 2 / len(ys) / 2
        """,
    ]
    wrong = [
        (
            "The 1/m is missing",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            return s / 2
            """,
        ),
        (
            "Both the 1/m and the half",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            return s
            """,
        ),
        (
            "twice too large",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            return s / m
            """,
        ),
        (
            "multiply by m",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            return s / 2 * m
            """,
        ),
        (
            "always three rows",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            return s / 6
            """,
        ),
        (
            "always three rows",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return sum(r[i] ** 2 for i in range(3)) / (2 * m)
            """,
        ),
        (
            "an error",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            a, b, c = r
            return (a * a + b * b + c * c) / 6
            """,
        ),
        ("same result", "return 500000"),
        (
            "keep their signs",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return sum(r) / (2 * m)
            """,
        ),
        (
            "sizes of the",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return sum(map(abs, r)) / (2 * m)
            """,
        ),
        (
            "square the sum",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return sum(r) ** 2 / (2 * m)
            """,
        ),
        (
            "first row",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return r[0] ** 2 / (2 * m)
            """,
        ),
        (
            "last row",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return r[-1] ** 2 / (2 * m)
            """,
        ),
        (
            "not a power",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return sum(e ^ 2 for e in r) / (2 * m)
            """,
        ),
        (
            "rounded",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            return round(s / (2 * m), 2)
            """,
        ),
        (
            "A sign",
            """
            r = [theta0 + theta1 * x + y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            return s / 2 / m
            """,
        ),
        (
            "its argument xs",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            xs.sort()
            return s / 2 / m
            """,
        ),
        (
            "only doubles",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return sum(e * 2 for e in r) / (2 * m)
            """,
        ),
        (
            "not the expected one",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            return s // (2 * m)
            """,
        ),
        (
            "returns None",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s = sum(e * e for e in r)
            s / (2 * m)
            """,
        ),
        (
            "one target for both",
            """
            r = [theta0 + theta1 * x - ys[xs.index(x)] for x in xs]
            m = len(xs)
            return sum(e * e for e in r) / (2 * m)
            """,
        ),
        (
            "one target for both",
            """
            price = dict(zip(xs, ys))
            r = [theta0 + theta1 * x - price[x] for x in xs]
            return sum(e * e for e in r) / (2 * len(xs))
            """,
        ),
    ]
    assert_exercise("cost", right, wrong)


def test_the_exercise_coverage():
    right = [
        """
        return sum(
            a <= t <= b for t, a, b in zip(y, low, high)
        ) / len(y)
        """,
        "return 1 - np.logical_or(y < low, y > high).mean()",
        "return np.count_nonzero(np.clip(y, low, high) == y) / y.size",
    ]
    wrong = [
        ("one True or False", "return np.mean(low <= y <= high)"),
        ("on an end", "return np.mean((y > low) & (y < high))"),
    ]
    assert_exercise("coverage", right, wrong)


def test_the_exercise_cross_validate():
    right = [
        """
        errors = []
        for k in np.unique(folds):
            a, b = folds != k, folds == k
            r = y[b] - predict(fit(X[a], y[a]), X[b])
            errors.append((r @ r / len(r)) ** 0.5)
        return np.array(errors)
        """,
        """
        errors = []
        for k in range(len(set(folds))):
            a, b = (
                np.where(folds != k),
                [i for i, own in enumerate(folds) if own == k],
            )
            r = y[b] - predict(fit(X[a], y[a]), X[b])
            errors.append((r @ r / len(r)) ** 0.5)
        return np.array(errors)
        """,
    ]
    wrong = [
        (
            "wrong shape",
            """
            errors = []
            for k in range(3):
                a, b = folds != k, folds == k
                r = y[b] - predict(fit(X[a], y[a]), X[b])
                errors.append((r @ r / len(r)) ** 0.5)
            return np.array(errors)
            """,
        ),
        (
            "already seen",
            """
            errors = []
            for k in set(folds):
                a, b = folds > -1, folds == k
                r = y[b] - predict(fit(X[a], y[a]), X[b])
                errors.append((r @ r / len(r)) ** 0.5)
            return np.array(errors)
            """,
        ),
    ]
    assert_exercise("cross_validate", right, wrong)


def test_the_exercise_descend():
    right = [
        """
        for _ in range(steps):
            g0, g1 = gradient(theta0, theta1, xs, ys)
            theta0 -= alpha * g0
            theta1 -= alpha * g1
        return theta0, theta1
        """,
        """
        for _ in range(steps):
            theta0, theta1 = one_step(theta0, theta1, xs, ys, alpha)
        return theta0, theta1
        """,
        """
        if steps == 0:
            return [theta0, theta1]
        a, b = gradient(theta0, theta1, xs, ys)
        a, b = theta0 - alpha * a, theta1 - alpha * b
        return descend(a, b, xs, ys, alpha, steps - 1)
        """,
    ]
    wrong = [
        (
            "same point",
            """
            for _ in range(steps):
                theta0 -= alpha * gradient(theta0, theta1, xs, ys)[0]
                theta1 -= alpha * gradient(theta0, theta1, xs, ys)[1]
            return theta0, theta1
            """,
        ),
        (
            "sign is reversed",
            """
            for _ in range(steps):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 += alpha * g0
                theta1 += alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "learning rate",
            """
            for _ in range(steps):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= g0
                theta1 -= g1
            return theta0, theta1
            """,
        ),
        (
            "first step",
            """
            for _ in range(steps):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
                return theta0, theta1
            """,
        ),
        (
            "m times too long",
            """
            alpha *= len(xs)
            for _ in range(steps):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "exactly half",
            """
            alpha /= 2
            for _ in range(steps):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "twice as long",
            """
            alpha *= 2
            for _ in range(steps):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "factor x",
            """
            for _ in range(steps):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g0
            return theta0, theta1
            """,
        ),
        (
            "too few",
            """
            for _ in range(1, steps):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "too many",
            """
            for _ in range(steps + 1):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "only once",
            """
            g0, g1 = gradient(theta0, theta1, xs, ys)
            for _ in range(steps):
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "not the expected one",
            """
            for _ in range(steps):
                r = [theta0 + theta1 * x - ys[xs.index(x)] for x in xs]
                theta0 -= alpha * sum(r) / len(xs)
                theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / len(xs)
            return theta0, theta1
            """,
        ),
    ]
    assert_exercise("descend", right, wrong)


def test_the_exercise_descend_absolute():
    right = [
        """
        for _ in range(steps):
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            r = [sign(e) for e in r]
            theta0 -= alpha * sum(r) / m
            theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / m
        return theta0, theta1
        """,
        """
        for _ in range(steps):
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            r = [e / abs(e) if e else 0 for e in r]
            theta0 -= alpha * sum(r) / m
            theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / m
        return theta0, theta1
        """,
        """
        for _ in range(steps):
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            r = [(e > 1e-9) - (e < -1e-9) for e in r]
            theta0 -= alpha * sum(r) / m
            theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / m
        return theta0, theta1
        """,
        """
        for _ in range(steps):
            pulls = [
                sign(y - theta1 * x - theta0) for x, y in zip(xs, ys)
            ]
            for pull, x in zip(pulls, xs):
                theta0 += alpha / len(xs) * pull
                theta1 += alpha / len(xs) * pull * x
        return theta0, theta1
        """,
    ]
    wrong = [
        (
            "exactly 0",
            """
            for _ in range(steps):
                r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
                m = len(xs)
                r = [1 if e > 0 else -1 for e in r]
                theta0 -= alpha * sum(r) / m
                theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / m
            return theta0, theta1
            """,
        ),
        (
            "on squares",
            """
            for _ in range(steps):
                r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
                m = len(xs)
                r = [e for e in r]
                theta0 -= alpha * sum(r) / m
                theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / m
            return theta0, theta1
            """,
        ),
        (
            "an error",
            """
            for _ in range(steps):
                r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
                m = len(xs)
                r = [e / abs(e) for e in r]
                theta0 -= alpha * sum(r) / m
                theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / m
            return theta0, theta1
            """,
        ),
        (
            "one target for both",
            """
            for _ in range(steps):
                r = [theta0 + theta1 * x - ys[xs.index(x)] for x in xs]
                r = [sign(e) for e in r]
                theta0 -= alpha * sum(r) / len(xs)
                theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / len(xs)
            return theta0, theta1
            """,
        ),
    ]
    assert_exercise("descend_absolute", right, wrong)


def test_the_exercise_gradient():
    right = [
        """
        r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
        m = len(xs)
        s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
        return [s0 / m, s1 / m]
        """,
        """
        J = lambda a, b: sum(
            (a + b * x - y) ** 2 for x, y in zip(xs, ys)
        )
        a, b, e, n = theta0, theta1, 0.01, 0.04 * len(xs)
        return (J(a + e, b) - J(a - e, b)) / n, (
            J(a, b + e) - J(a, b - e)
        ) / n
        """,
    ]
    wrong = [
        (
            "sign is reversed",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return -s0 / m, -s1 / m
            """,
        ),
        (
            "The 1/m is missing",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return s0, s1
            """,
        ),
        (
            "exactly half",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return s0 / 2 / m, s1 / 2 / m
            """,
        ),
        (
            "twice too large",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return 2 * s0 / m, 2 * s1 / m
            """,
        ),
        (
            "factor x",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return s0 / m, s0 / m
            """,
        ),
        (
            "always three rows",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return s0 / 3, s1 / 3
            """,
        ),
        (
            "swapped",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return s1 / m, s0 / m
            """,
        ),
        (
            "wrong shape",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return s0 / m
            """,
        ),
        (
            "first row",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return r[0] / m, r[0] * xs[0] / m
            """,
        ),
        (
            "last row",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            return r[-1] / m, r[-1] * xs[-1] / m
            """,
        ),
        (
            "one target for both",
            """
            r = [theta0 + theta1 * x - ys[xs.index(x)] for x in xs]
            m = len(xs)
            return sum(r) / m, sum(e * x for e, x in zip(r, xs)) / m
            """,
        ),
    ]
    assert_exercise("gradient", right, wrong)


def test_the_exercise_held_out_rmse():
    right = [
        """
        h = predict(fit(X[train], y[train]), X)
        return ((y - h)[test] ** 2).mean() ** 0.5
        """,
        """
        t = fit([X[i] for i in train], [y[i] for i in train])
        r = y[test] - predict(t, X[test, :])
        return float(np.linalg.norm(r) / np.sqrt(len(test)))
        """,
    ]
    wrong = [
        (
            "already seen",
            "return np.mean((predict(fit(X, y), X) - y)[test] ** 2) ** 0.5",
        ),
        (
            "not the expected one",
            "return np.std((predict(fit(X[train], y[train]), X) - y)[test])",
        ),
    ]
    assert_exercise("held_out_rmse", right, wrong)


def test_the_exercise_line_through():
    right = [
        """
        b = (y1 - y2) / (x1 - x2)
        return [y2 - b * x2, b]
        """,
        """
        d = x2 - x1
        return (y1 * x2 - y2 * x1) / d, (y2 - y1) / d
        """,
    ]
    wrong = [
        ("divided by the area", "return 0, y1 / x1"),
        ("slope is right", "return y1, (y2 - y1) / (x2 - x1)"),
    ]
    assert_exercise("line_through", right, wrong)


def test_the_exercise_list_gradient():
    right = [
        """
        r = [predict(theta, row) - t for row, t in zip(X, y)]
        return [sum(r) / len(r)] + [
            sum(e * x for e, x in zip(r, c)) / len(r) for c in zip(*X)
        ]
        """,
        """
        r = [predict(theta, row) - t for row, t in zip(X, y)]
        A = [[1] + row for row in X]
        return tuple(
            sum(r[i] * A[i][j] for i in range(len(A))) / len(A)
            for j in range(len(theta))
        )
        """,
    ]
    wrong = [
        (
            "intercept's part",
            """
            r = [predict(theta, row) - t for row, t in zip(X, y)]
            return [
                sum(e * x for e, x in zip(r, c)) / len(r) for c in zip(*X)
            ]
            """,
        ),
        (
            "one target for both",
            """
            r = [predict(theta, row) - y[X.index(row)] for row in X]
            columns = [[1] * len(X), *zip(*X)]
            return [sum(e * x for e, x in zip(r, c)) / len(X) for c in columns]
            """,
        ),
    ]
    assert_exercise("list_gradient", right, wrong)


def test_the_exercise_log_predict():
    right = [
        "return np.e ** theta[0] * areas ** theta[1]",
        """
        from math import exp, log
        return [exp(theta @ [1, log(area)]) for area in areas]
        """,
    ]
    wrong = [
        (
            "take arrays",
            """
            import math
            return math.log(areas)
            """,
        ),
        ("Undo", "return theta[0] + theta[1] * np.log(areas)"),
    ]
    assert_exercise("log_predict", right, wrong)


def test_the_exercise_logistic_gradient():
    right = [
        "return (1 / (1 + np.exp(-X @ theta)) - y) @ X / y.size",
        """
        return np.mean(
            [(sigmoid(x @ theta) - t) * x for x, t in zip(X, y)], 0
        )
        """,
    ]
    wrong = [
        ("linear regression's", "return X.T @ (X @ theta - y) / len(y)"),
    ]
    assert_exercise("logistic_gradient", right, wrong)


def test_the_exercise_normal_equation():
    right = [
        "return np.linalg.inv(X.T @ X) @ X.T @ y",
        "return np.linalg.lstsq(X, y)[0]",
    ]
    wrong = [
        ("square matrix", "return np.linalg.solve(X, y)"),
        ("divide entry by", "return X.T @ y / (X.T @ X)"),
        ("divide entry by", "return (X.T @ X) ** -1 @ X.T @ y"),
        ("be undone", "return X.T @ X @ X.T @ y"),
        ("with @", "return np.linalg.inv(X.T @ X) * (y @ X)"),
        ("ones col", "return np.linalg.lstsq(X[:, 1:], y)[0]"),
        ("side", "return np.linalg.solve(X.T @ X / len(y), y @ X)"),
        (
            "loops",
            """
            for _ in [1]:
                return np.linalg.pinv(X) @ y
            """,
        ),
    ]
    assert_exercise("normal_equation", right, wrong)


def test_the_exercise_nudge():
    right = [
        """
        a, b, h = theta0, theta1, epsilon
        return [
            (f(a + i, b + j) - f(a - i, b - j)) / h / 2
            for i, j in [(h, 0), (0, h)]
        ]
        """,
        """
        rates, h = [], epsilon
        for j in range(2):
            t = [theta0, theta1]
            t[j] += h
            up = f(*t)
            t[j] -= 2 * h
            rates.append(0.5 * (up - f(*t)) / h)
        return rates
        """,
    ]
    wrong = [
        (
            "one side",
            """
            a, b, h = theta0, theta1, epsilon
            return (f(a + h, b) - f(a, b)) / h, (
                f(a, b + h) - f(a, b)
            ) / h
            """,
        ),
    ]
    assert_exercise("nudge", right, wrong)


def test_the_exercise_numpy_cost():
    right = [
        "return np.mean((X @ theta - y) ** 2) / 2",
        "return np.linalg.norm(y - X.dot(theta)) ** 2 / (2 * y.size)",
    ]
    wrong = [
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta - y.reshape(-1, 1)
            return (r**2).sum() / (2 * len(y))
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta - y.reshape(-1, 1)
            return sum(r**2) / (2 * len(y))
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta - y.reshape(-1, 1)
            return (r**2).mean() / 2
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta - y.reshape(-1, 1)
            return r.T @ r / (2 * len(y))
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta - y.reshape(-1, 1)
            return r @ r / (2 * len(y))
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta[:, None] - y
            return (r**2).sum() / (2 * len(y))
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta[:, None] - y
            return sum(r**2) / (2 * len(y))
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta[:, None] - y
            return (r**2).mean() / 2
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta[:, None] - y
            return r.T @ r / (2 * len(y))
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            r = X @ theta[:, None] - y
            return r @ r / (2 * len(y))
            """,
        ),
        ("twice too large", "return np.mean((X @ theta - y) ** 2)"),
        ("1/m is missing", "return np.sum((X @ theta - y) ** 2) / 2"),
        ("always three rows", "return np.sum((X @ theta - y) ** 2) / 6"),
        ("Both the 1/m", "return np.sum((X @ theta - y) ** 2)"),
        ("by m", "return sum((X @ theta - y) ** 2) / 2 * len(y)"),
        ("keep their signs", "return np.mean(X @ theta - y) / 2"),
        ("sizes of the", "return abs(X @ theta - y).mean() / 2"),
        ("each row", "return (X @ theta - y) ** 2 / 2 / len(y)"),
        ("not a power", "return np.mean((X @ theta - y) ^ 2) / 2"),
        ("loops", "return sum(e * e for e in X @ theta - y) / 2 / len(y)"),
    ]
    assert_exercise("numpy_cost", right, wrong)


def test_the_exercise_numpy_gradient():
    right = [
        "return (X @ theta - y) @ X / len(X)",
        "return list(((X @ theta - y)[:, None] * X).mean(axis=0))",
    ]
    wrong = [
        ("half of", "return (X @ theta - y) @ X / 2 / len(y)"),
        ("twice", "return (X @ theta - y) @ X * 2 / len(y)"),
        ("reversed", "return X.T @ (y - X @ theta) / len(y)"),
        ("1/m is missing", "return X.T @ (X @ theta - y)"),
        ("do not fit", "return X @ (X @ theta - y) / len(y)"),
        ("do not fit", "return X.dot(X @ theta - y) / len(y)"),
        ("the .shape", "return X.T @ (X * theta - y) / len(y)"),
        ("product, @", "return X.T * (X @ theta - y) / len(y)"),
        ("always three rows", "return X.T @ (X @ theta - y) / 3"),
        ("factor x", "return np.full(len(theta), np.mean(X @ theta - y))"),
        ("(m,) and (m, 1)", "return X.T @ (X @ theta - y[:, None]) / len(y)"),
        ("another shape", "return X.T @ (X @ theta - y)[:, None] / len(y)"),
        ("one number", "return np.sum(X.T * (X @ theta - y)) / len(y)"),
    ]
    assert_exercise("numpy_gradient", right, wrong)


def test_the_exercise_one_hot():
    right = [
        """
        rows = [[0] * len(levels) for _ in values]
        for row, value in zip(rows, values):
            row[levels.index(value)] = 1.0
        return [row[1:] for row in rows]
        """,
        """
        if set(values) - set(levels):
            raise ValueError
        return [[v == level for level in levels[1:]] for v in values]
        """,
    ]
    wrong = [
        (
            "unknown value",
            "return [[v == k for k in levels[1:]] for v in values]",
        ),
        ("Every level", "return [[v == k for k in levels] for v in values]"),
        ("wrong shape", "return [levels.index(v) for v in values]"),
    ]
    assert_exercise("one_hot", right, wrong)


def test_the_exercise_one_step():
    right = [
        """
        r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
        m = len(xs)
        s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
        return theta0 - alpha / m * s0, theta1 - alpha / m * s1
        """,
        """
        return [
            t - alpha * g
            for t, g in zip(
                (theta0, theta1), gradient(theta0, theta1, xs, ys)
            )
        ]
        """,
    ]
    wrong = [
        (
            "same point",
            """
            theta0 -= alpha * gradient(theta0, theta1, xs, ys)[0]
            theta1 -= alpha * gradient(theta0, theta1, xs, ys)[1]
            return theta0, theta1
            """,
        ),
        (
            "same point",
            """
            theta1 -= alpha * gradient(theta0, theta1, xs, ys)[1]
            theta0 -= alpha * gradient(theta0, theta1, xs, ys)[0]
            return theta0, theta1
            """,
        ),
        (
            "sign is reversed",
            """
            for _ in range(1):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 += alpha * g0
                theta1 += alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "exactly half",
            """
            alpha /= 2
            for _ in range(1):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "twice as long",
            """
            alpha *= 2
            for _ in range(1):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "learning rate",
            """
            g0, g1 = gradient(theta0, theta1, xs, ys)
            return theta0 - g0, theta1 - g1
            """,
        ),
        (
            "m times too long",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return theta0 - alpha * s0, theta1 - alpha * s1
            """,
        ),
        (
            "factor x",
            """
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            return theta0 - alpha * s0 / m, theta1 - alpha * s0 / m
            """,
        ),
        (
            "not the expected one",
            """
            ys = [ys[xs.index(x)] for x in xs]
            g0, g1 = gradient(theta0, theta1, xs, ys)
            return theta0 - alpha * g0, theta1 - alpha * g1
            """,
        ),
    ]
    assert_exercise("one_step", right, wrong)


def test_the_exercise_planted_bug():
    right = [
        """
        for _ in range(steps):
            r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
            m = len(xs)
            s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))
            theta0 -= alpha * s0 / m
            theta1 -= alpha / m * s1
        return theta0, theta1
        """,
        """
        s0 = s1 = 0
        for _ in range(steps):
            for i in range(len(xs)):
                e = theta0 + theta1 * xs[i] - ys[i]
                s0, s1 = s0 + e / len(xs), s1 + e * xs[i] / len(xs)
            theta0, theta1 = theta0 - alpha * s0, theta1 - alpha * s1
            s0 = s1 = 0
        return theta0, theta1
        """,
    ]
    wrong = [
        (
            "last row",
            """
            for _ in range(steps):
                r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
                m = len(xs)
                theta0 -= alpha * r[-1] / m
                theta1 -= alpha * r[-1] * xs[-1] / m
            return theta0, theta1
            """,
        ),
        (
            "not the expected one",
            """
            for _ in range(steps):
                r = [theta0 + theta1 * x - ys[xs.index(x)] for x in xs]
                theta0 -= alpha * sum(r) / len(xs)
                theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / len(xs)
            return theta0, theta1
            """,
        ),
    ]
    assert_exercise("planted_bug", right, wrong)


def test_the_exercise_predict():
    right = [
        "return x * theta1 + theta0",
        """
        from fractions import Fraction as F
        return F(theta0) + F(theta1) * F(x)
        """,
    ]
    wrong = [
        ("changed places", "return theta1 + theta0 * x"),
        ("intercept is missing", "return theta1 * x"),
        ("multiplied by x", "return (theta0 + theta1) * x"),
        ("first guess", "return 5000 + 1000 * x"),
        ("same result", "return 35000"),
        ("not the expected one", "return theta0 - theta1 * x"),
        ("returns None", "theta0 + theta1 * x"),
        ("prints, but", "print(theta0 + theta1 * x)"),
        ("other than the numbers", "return str(theta0 + theta1 * x)"),
        ("another shape", "return [theta0 + theta1 * x]"),
        ("NaN", "return float('nan')"),
        ("infinity", "return x * 1e308 * 9"),
        ("other than the numbers", "return list(range(10**6))"),
        (
            "other than the numbers",
            """
            a = []
            a.append(a)
            return a
            """,
        ),
        ("no value yet", "return theta_0 + theta1 * x"),
        ("cannot read", "return theta0 + (theta1 * x"),
        (
            "indentation",
            """
            h = theta0
              return h
            """,
        ),
        ("stopped with an error", "return x / 0"),
        ("raises an error", "raise SystemExit"),
        ("stopped with an error", "return predict(theta0, theta1, x)"),
        ("whole part", "return theta0 + theta1 * int(x)"),
        ("an error", "return theta0 + sum(theta1 for _ in range(x))"),
        ("keyboard", "return theta0 + theta1 * float(input())"),
        ("not available here", "import scikit_learn"),
    ]
    assert_exercise("predict", right, wrong)


def test_the_exercise_predict_row():
    right = [
        "return sum(t * x for t, x in zip(theta, [1] + row))",
        """
        total = theta[0]
        for j in range(len(row)):
            total += theta[j + 1] * row[j]
        return total
        """,
    ]
    wrong = [
        ("out of line", "return sum(t * x for t, x in zip(theta, row))"),
        ("first feature", "return theta[0] + theta[1] * row[0]"),
        (
            "intercept is missing",
            "return sum(t * x for t, x in zip(theta[1:], row))",
        ),
        (
            "every feature",
            "return sum(theta[0] + t * x for t, x in zip(theta[1:], row))",
        ),
        (
            "its argument row",
            """
            row.insert(0, 1)
            return sum(t * x for t, x in zip(theta, row))
            """,
        ),
        (
            "not the expected one",
            "return theta[0] + sum(theta[row.index(x) + 1] * x for x in row)",
        ),
    ]
    assert_exercise("predict_row", right, wrong)


def test_the_exercise_predict_scaled():
    right = [
        "return theta @ np.r_[1, (row - means) / stds]",
        """
        s = theta[1:] / stds
        return theta[0] - s @ means + s @ row
        """,
    ]
    wrong = [
        ("not scaled", "return theta[0] + theta[1:] @ row"),
        ("only half", "return theta @ [1, *(row - means)]"),
        ("only half", "return theta @ [1, *(row / stds)]"),
        ("brackets", "return theta @ [1, *(row - means / stds)]"),
        ("is missing", "return theta[1:] @ ((row - means) / stds)"),
    ]
    assert_exercise("predict_scaled", right, wrong)


def test_the_exercise_r_squared():
    right = [
        "return 1 - np.mean((y - predictions) ** 2) / np.var(y)",
        """
        r, d = y - predictions, y - sum(y) / len(y)
        return (d @ d - r @ r) / (d @ d)
        """,
    ]
    wrong = [
        (
            "remains",
            """
            h = predictions
            e = ((y - h) ** 2).sum()
            b = len(y) * y.var()
            return e / b
            """,
        ),
        (
            "(m,) and (m, 1)",
            """
            h = predictions
            e = ((y - h) ** 2).sum()
            b = len(y) * y.var()
            return 1 - ((h - y[:, None]) ** 2).sum() / b
            """,
        ),
        (
            "baseline is another",
            """
            h = predictions
            e = ((y - h) ** 2).sum()
            b = len(y) * y.var()
            return 1 - e / (y @ y)
            """,
        ),
        (
            "sum and the other",
            """
            h = predictions
            e = ((y - h) ** 2).sum()
            b = len(y) * y.var()
            return 1 - e / y.var()
            """,
        ),
        (
            "never negative",
            """
            h = predictions
            e = ((y - h) ** 2).sum()
            b = len(y) * y.var()
            return max(0, 1 - e / b)
            """,
        ),
        (
            "only for",
            """
            h = predictions
            e = ((y - h) ** 2).sum()
            b = len(y) * y.var()
            return np.corrcoef(h, y)[0, 1] ** 2
            """,
        ),
        (
            "never negative",
            """
            h = predictions
            e = ((y - h) ** 2).sum()
            b = len(y) * y.var()
            return abs(1 - e / b)
            """,
        ),
    ]
    assert_exercise("r_squared", right, wrong)


def test_the_exercise_repair_descent():
    right = [
        """
        theta0 = theta1 = 0
        alpha = 1 / max(xs) ** 2
        for _ in range(1000):
            g0, g1 = gradient(theta0, theta1, xs, ys)
            theta0 -= alpha * g0
            theta1 -= alpha * g1
        return theta0, theta1
        """,
        """
        theta0 = theta1 = 0
        alpha = 0.001 * (30 / (sum(xs) / len(xs))) ** 2
        for _ in range(1000):
            g0, g1 = gradient(theta0, theta1, xs, ys)
            theta0 -= alpha * g0
            theta1 -= alpha * g1
        return theta0, theta1
        """,
        """
        import numpy as np
        X = np.c_[np.ones(len(xs)), xs]
        theta0 = theta1 = 0
        alpha = 1.9 / np.linalg.eigvalsh(X.T @ X / len(xs)).max()
        for _ in range(1000):
            g0, g1 = gradient(theta0, theta1, xs, ys)
            theta0 -= alpha * g0
            theta1 -= alpha * g1
        return theta0, theta1
        """,
        """
        big = max(xs)
        xs = [x / big for x in xs]
        theta0 = theta1 = 0
        alpha = 0.5
        for _ in range(1000):
            g0, g1 = gradient(theta0, theta1, xs, ys)
            theta0 -= alpha * g0
            theta1 -= alpha * g1
        return theta0, theta1 / big
        """,
        """
        J = lambda a, b: sum(
            (a + b * x - y) ** 2 for x, y in zip(xs, ys)
        )
        theta0, theta1, alpha, steps = 0, 0, 1, 1000
        for _ in range(steps):
            a, b = gradient(theta0, theta1, xs, ys)
            while J(theta0 - alpha * a, theta1 - alpha * b) > J(
                theta0, theta1
            ):
                alpha /= 10
            theta0, theta1 = theta0 - alpha * a, theta1 - alpha * b
        return theta0, theta1
        """,
    ]
    wrong = [
        (
            "The rate must suit",
            """
            theta0 = theta1 = 0
            alpha = 1e-3
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "The rate must suit",
            """
            theta0 = theta1 = 0
            alpha = 1e-4
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "The rate must suit",
            """
            theta0 = theta1 = 0
            alpha = 1e-6
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "The rate must suit",
            """
            theta0 = theta1 = 0
            alpha = 1e-9
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "The rate must suit",
            """
            theta0 = theta1 = 0
            alpha = 1e-12
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "The goal is 0.01",
            """
            theta0 = theta1 = 0
            alpha = 1e-13
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "NaN",
            """
            theta0 = theta1 = 0
            alpha = 0.01 / max(xs)
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, xs, ys)
                theta0 -= alpha * g0
                theta1 -= alpha * g1
            return theta0, theta1
            """,
        ),
        (
            "Convert them back",
            """
            import numpy as np
            zs = ((xs - np.mean(xs)) / np.std(xs)).tolist()
            theta0 = theta1 = 0
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, zs, ys)
                theta0, theta1 = theta0 - 0.5 * g0, theta1 - 0.5 * g1
            return theta0, theta1
            """,
        ),
        (
            "units of the xs",
            """
            zs = [x / max(xs) for x in xs]
            theta0 = theta1 = 0
            for _ in range(1000):
                g0, g1 = gradient(theta0, theta1, zs, ys)
                theta0, theta1 = theta0 - 0.5 * g0, theta1 - 0.5 * g1
            return theta0, theta1
            """,
        ),
    ]
    assert_exercise("repair_descent", right, wrong)


def test_the_exercise_same_model():
    right = [
        """
        gaps = [
            predict(second, row) - predict(first, row) for row in X
        ]
        return max(map(abs, gaps)) <= tolerance
        """,
        """
        gaps = [
            predict(second, row) - predict(first, row) for row in X
        ]
        for gap in gaps:
            if not -tolerance <= gap <= tolerance:
                return False
        return True
        """,
        """
        d = [a - b for a, b in zip(first, second)]
        return not any(abs(predict(d, row)) > tolerance for row in X)
        """,
    ]
    wrong = [
        ("not the expected one", "return first == second"),
        (
            "Only one row",
            """
            gaps = [
                predict(second, row) - predict(first, row) for row in X
            ]
            return abs(gaps[0]) <= tolerance
            """,
        ),
        (
            "not the expected one",
            """
            gaps = [
                predict(second, row) - predict(first, row) for row in X
            ]
            return sum(map(abs, gaps)) / len(X) <= tolerance
            """,
        ),
        (
            "one sign",
            """
            gaps = [
                predict(second, row) - predict(first, row) for row in X
            ]
            return max(gaps) <= tolerance
            """,
        ),
        (
            "Only one row",
            """
            row = X[-1]
            return abs(predict(first, row) - predict(second, row)) <= tolerance
            """,
        ),
        (
            "Only one row",
            """
            row = max(X)
            return abs(predict(first, row) - predict(second, row)) <= tolerance
            """,
        ),
        (
            "not the expected one",
            """
            row = min(X)
            return abs(predict(first, row) - predict(second, row)) <= tolerance
            """,
        ),
        (
            "not the expected one",
            """
            row = max(X, key=lambda row: sum(map(abs, row)))
            return abs(predict(first, row) - predict(second, row)) <= tolerance
            """,
        ),
    ]
    assert_exercise("same_model", right, wrong)


def test_the_exercise_standardise():
    right = [
        "return (X - X.mean(0)) / X.std(0), X.mean(0), X.std(0)",
        """
        means = X.sum(axis=0) / len(X)
        Z = X - means
        stds = np.sqrt((Z**2).mean(axis=0))
        Z /= stds
        return [Z, means, stds]
        """,
    ]
    wrong = [
        ("whole table", "return (X - X.mean()) / X.std(), X.mean(), X.std()"),
        ("variance", "return (X - X.mean(0)) / X.var(0), X.mean(0), X.var(0)"),
        (
            "m - 1",
            """
            s = X.std(0, ddof=1)
            return (X - X.mean(0)) / s, X.mean(0), s
            """,
        ),
        (
            "not centred",
            """
            means, stds = X.mean(0), X.std(0)
            return X / stds, means, stds
            """,
        ),
        (
            "not yet scaled",
            """
            means, stds = X.mean(0), X.std(0)
            return X - means, means, stds
            """,
        ),
        (
            "brackets",
            """
            means, stds = X.mean(0), X.std(0)
            return X - means / stds, means, stds
            """,
        ),
        (
            "as well",
            """
            means, stds = X.mean(0), X.std(0)
            return (X - means) / stds
            """,
        ),
        (
            "its argument X",
            """
            means, stds = X.mean(0), X.std(0)
            X -= means
            X /= stds
            return X, means, stds
            """,
        ),
    ]
    assert_exercise("standardise", right, wrong)


def test_the_exercise_stopping_rule():
    right = [
        """
        theta = np.zeros(X.shape[1])
        for _ in range(max_steps):
            g = gradient(theta, X, y)
            if all(abs(g) < 1e-12 * max(abs(y))):
                return theta
            theta = theta - alpha * g
        raise ArithmeticError
        """,
        """
        theta, steps = np.zeros(len(X[0])), 0
        while (
            max(abs(g := gradient(theta, X, y)))
            > 1e-12 * abs(y).max()
        ):
            theta -= alpha * g
            if (steps := steps + 1) > max_steps:
                raise ArithmeticError('no')
        return theta
        """,
        """
        class NoArrival(ArithmeticError):
            pass
        theta = np.zeros(X.shape[1])
        for _ in range(max_steps):
            g = gradient(theta, X, y)
            if abs(g).max() <= 1e-12 * abs(y).max():
                return theta
            theta = theta - alpha * g
        raise NoArrival
        """,
        """
        theta = np.zeros(X.shape[1])
        for _ in range(max_steps):
            g = gradient(theta, X, y)
            if abs(g).max() <= 1e-12 * abs(y).max():
                return theta - alpha * g
            theta = theta - alpha * g
        raise ArithmeticError
        """,
        """
        theta = np.zeros(X.shape[1])
        for _ in range(max_steps + 1):
            g = gradient(theta, X, y)
            if np.linalg.norm(g, np.inf) <= 1e-12 * abs(y).max():
                return theta
            theta = theta - alpha * g
        raise ArithmeticError
        """,
    ]
    wrong = [
        (
            "large negative",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if g.max() <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "any one part",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if any(abs(g) <= 1e-12 * abs(y).max()):
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "steps run out",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            return theta
            """,
        ),
        (
            "size of y",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12:
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "not the expected one",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() < 1e-3:
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "negative targets",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12 * y.max():
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "should return a result",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12 * abs(y).max():
                    return theta
                theta = theta + alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "raises nothing",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            ArithmeticError('no')
            """,
        ),
        (
            "raises an error",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - 0.5 * g
            raise ArithmeticError
            """,
        ),
        (
            "raises nothing",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(5000):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "not the expected one",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g[0]) <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "not the expected one",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g[-1]) <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "not the expected one",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if (
                    _ == max_steps - 1
                    and abs(g).max() <= 1e-12 * abs(y).max()
                ):
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "another error",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            raise RuntimeError
            """,
        ),
        (
            "should return a result",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g).max() <= 1e-12 * abs(y.max()):
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "can cancel",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(g.sum()) <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "size of the step",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if abs(alpha * g).max() <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
        (
            "length of the whole",
            """
            theta = np.zeros(X.shape[1])
            for _ in range(max_steps):
                g = gradient(theta, X, y)
                if np.linalg.norm(g) <= 1e-12 * abs(y).max():
                    return theta
                theta = theta - alpha * g
            raise ArithmeticError
            """,
        ),
    ]
    assert_exercise("stopping_rule", right, wrong)


def test_the_exercise_unscale():
    right = [
        """
        s = theta[1:] / stds
        return np.r_[theta[0] - (s * means).sum(), s]
        """,
        """
        t = theta.copy()
        t[1:] /= stds
        t[0] -= t[1:] @ means
        return t
        """,
    ]
    wrong = [
        (
            "does not join",
            """
            s = theta[1:] / stds
            return [theta[0] - s @ means] + s
            """,
        ),
        ("still in scaled units", "return theta"),
        (
            "still in scaled units",
            "return [theta[0] - theta[1:] / stds @ means, *theta[1:]]",
        ),
        (
            "wrong way",
            """
            s = theta[1:] * stds
            return [theta[0] - s @ means, *s]
            """,
        ),
        (
            "average house",
            """
            s = theta[1:] / stds
            return [theta[0], *s]
            """,
        ),
        (
            "direction",
            """
            s = theta[1:] / stds
            return [theta[0] + s @ means, *s]
            """,
        ),
        (
            "correct the intercept",
            """
            s = theta[1:] / stds
            return [theta[0] - theta[1:] @ means, *s]
            """,
        ),
    ]
    assert_exercise("unscale", right, wrong)
