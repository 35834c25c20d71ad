"""Answers as learners write them: the bodies of the starters' functions."""

R = "r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]\nm = len(xs)\n"
SUMS = R + "s0, s1 = sum(r), sum(e * x for e, x in zip(r, xs))\n"
G = "gradient(theta0, theta1, xs, ys)"
CONVERGE = """\
theta = np.zeros(X.shape[1])
for _ in range(max_steps):
    g = gradient(theta, X, y)
    if {test}:
        return theta
    theta = theta - alpha * g
{end}"""
ROWS = "r = [predict(theta, row) - t for row, t in zip(X, y)]\n"
GAPS = "gaps = [predict(second, row) - predict(first, row) for row in X]\n"
SMALL = "1e-12 * abs(y).max()"


def loop(rounds="steps", sign="-"):
    return (
        f"for _ in range({rounds}):\n"
        f"    g0, g1 = {G}\n"
        f"    theta0 {sign}= alpha * g0\n"
        f"    theta1 {sign}= alpha * g1\n"
        "return theta0, theta1"
    )


def converge(test=f"abs(g).max() <= {SMALL}", end="raise ArithmeticError"):
    return CONVERGE.format(test=test, end=end)


def steps(body):
    lines = body.replace("\n", "\n    ")
    return f"for _ in range(steps):\n    {lines}\nreturn theta0, theta1"


def absolute(slope):
    return steps(
        f"{R}r = [{slope} for e in r]\ntheta0 -= alpha * sum(r) / m\n"
        "theta1 -= alpha * sum(e * x for e, x in zip(r, xs)) / m"
    )


def repair(alpha):
    return f"theta0 = theta1 = 0\nalpha = {alpha}\n" + loop(1000)


def momentum(update):
    return (
        "v = 0\nfor _ in range(steps):\n    g = gradient(theta, X, y)\n"
        f"    {update}\nreturn theta"
    )


def folds(numbers, train, test):
    return (
        f"errors = []\nfor k in {numbers}:\n    a, b = {train}, {test}\n"
        "    r = y[b] - predict(fit(X[a], y[a]), X[b])\n"
        "    errors.append((r @ r / len(r)) ** 0.5)\nreturn np.array(errors)"
    )


def features(columns):
    return (
        f"def f(t, rain, day):\n    return np.column_stack([{columns}])\n"
        "return predict(fit(f(*X.T), y), f(*X_new.T))"
    )


def cleaning(test):
    return (
        "areas, prices, skipped = [], [], 0\nfor a, p in rows:\n    try:\n"
        "        a, p = float(a.replace(',', '')), float(p.replace(',', ''))\n"
        f"        assert {test}\n        areas += [a]\n        prices += [p]\n"
        "    except:\n        skipped += 1\nreturn areas, prices, skipped"
    )


RIGHT = {
    "predict": [
        "return x * theta1 + theta0",
        "from fractions import Fraction as F\n"
        "return F(theta0) + F(theta1) * F(x)",
    ],
    "cost": [
        R + "return 0.5 / m * sum(e * e for e in r)",
        "import math\n"
        "h = [predict(theta0, theta1, x) for x in xs]\n"
        "return math.dist(h, ys) ** 2 / len(ys) / 2",
    ],
    "gradient": [
        SUMS + "return [s0 / m, s1 / m]",
        # By nudging, as the lesson first does it.
        "J = lambda a, b: sum((a + b * x - y) ** 2 for x, y in zip(xs, ys))\n"
        "a, b, e, n = theta0, theta1, 0.01, 0.04 * len(xs)\n"
        "return (J(a+e, b) - J(a-e, b)) / n, (J(a, b+e) - J(a, b-e)) / n",
    ],
    "one_step": [
        SUMS + "return theta0 - alpha / m * s0, theta1 - alpha / m * s1",
        f"return [t - alpha * g for t, g in zip((theta0, theta1), {G})]",
    ],
    "descend": [
        loop(),
        "for _ in range(steps):\n"
        "    theta0, theta1 = one_step(theta0, theta1, xs, ys, alpha)\n"
        "return theta0, theta1",
        f"if steps == 0:\n    return [theta0, theta1]\na, b = {G}\n"
        "a, b = theta0 - alpha * a, theta1 - alpha * b\n"
        "return descend(a, b, xs, ys, alpha, steps - 1)",
    ],
    "predict_row": [
        "return sum(t * x for t, x in zip(theta, [1] + row))",
        "total = theta[0]\nfor j in range(len(row)):\n"
        "    total += theta[j + 1] * row[j]\nreturn total",
    ],
    "numpy_cost": [
        "return np.mean((X @ theta - y) ** 2) / 2",
        "return np.linalg.norm(y - X.dot(theta)) ** 2 / (2 * y.size)",
    ],
    "numpy_gradient": [
        "return (X @ theta - y) @ X / len(X)",
        "return list(((X @ theta - y)[:, None] * X).mean(axis=0))",
    ],
    "normal_equation": [
        "return np.linalg.inv(X.T @ X) @ X.T @ y",
        "return np.linalg.lstsq(X, y)[0]",
    ],
    "standardise": [
        "return (X - X.mean(0)) / X.std(0), X.mean(0), X.std(0)",
        "means = X.sum(axis=0) / len(X)\nZ = X - means\n"
        "stds = np.sqrt((Z**2).mean(axis=0))\nZ /= stds\n"
        "return [Z, means, stds]",
    ],
    "unscale": [
        "s = theta[1:] / stds\nreturn np.r_[theta[0] - (s * means).sum(), s]",
        "t = theta.copy()\nt[1:] /= stds\nt[0] -= t[1:] @ means\nreturn t",
    ],
    "predict_scaled": [
        "return theta @ np.r_[1, (row - means) / stds]",
        "s = theta[1:] / stds\nreturn theta[0] - s @ means + s @ row",
    ],
    "stopping_rule": [
        converge("all(abs(g) < 1e-12 * max(abs(y)))"),
        "theta, steps = np.zeros(len(X[0])), 0\n"
        f"while max(abs(g := gradient(theta, X, y))) > {SMALL}:\n"
        "    theta -= alpha * g\n"
        "    if (steps := steps + 1) > max_steps:\n"
        "        raise ArithmeticError('no')\n"
        "return theta",
        "class NoArrival(ArithmeticError): pass\n"
        + converge(end="raise NoArrival"),
        converge().replace("return theta", "return theta - alpha * g"),
        converge(f"np.linalg.norm(g, np.inf) <= {SMALL}").replace(
            "(max_steps)", "(max_steps + 1)"
        ),
    ],
    "r_squared": [
        "return 1 - np.mean((y - predictions) ** 2) / np.var(y)",
        "r, d = y - predictions, y - sum(y) / len(y)\n"
        "return (d @ d - r @ r) / (d @ d)",
    ],
    "line_through": [
        "b = (y1 - y2) / (x1 - x2)\nreturn [y2 - b * x2, b]",
        "d = x2 - x1\nreturn (y1 * x2 - y2 * x1) / d, (y2 - y1) / d",
    ],
    "absolute_cost": [
        R + "return sum(e if e > 0 else -e for e in r) / m",
        R
        + "import statistics\nreturn statistics.mean((e*e) ** 0.5 for e in r)",
    ],
    "nudge": [
        "a, b, h = theta0, theta1, epsilon\n"
        "return [(f(a+i, b+j) - f(a-i, b-j)) / h / 2\n"
        "        for i, j in [(h, 0), (0, h)]]",
        "rates, h = [], epsilon\n"
        "for j in range(2):\n    t = [theta0, theta1]\n"
        "    t[j] += h\n    up = f(*t)\n    t[j] -= 2 * h\n"
        "    rates.append(0.5 * (up - f(*t)) / h)\nreturn rates",
    ],
    "planted_bug": [
        steps(SUMS + "theta0 -= alpha * s0 / m\ntheta1 -= alpha / m * s1"),
        "s0 = s1 = 0\n"
        + steps(
            "for i in range(len(xs)):\n"
            "    e = theta0 + theta1 * xs[i] - ys[i]\n"
            "    s0, s1 = s0 + e / len(xs), s1 + e * xs[i] / len(xs)\n"
            "theta0, theta1 = theta0 - alpha * s0, theta1 - alpha * s1\n"
            "s0 = s1 = 0"
        ),
    ],
    "descend_absolute": [
        absolute("sign(e)"),
        absolute("e / abs(e) if e else 0"),
        absolute("(e > 1e-9) - (e < -1e-9)"),
        steps(
            "pulls = [sign(y - theta1 * x - theta0) for x, y in zip(xs, ys)]\n"
            "for pull, x in zip(pulls, xs):\n"
            "    theta0 += alpha / len(xs) * pull\n"
            "    theta1 += alpha / len(xs) * pull * x"
        ),
    ],
    "list_gradient": [
        ROWS + "return [sum(r) / len(r)] + [\n"
        "    sum(e * x for e, x in zip(r, c)) / len(r) for c in zip(*X)]",
        ROWS + "A = [[1] + row for row in X]\n"
        "return tuple(sum(r[i] * A[i][j] for i in range(len(A))) / len(A)\n"
        "             for j in range(len(theta)))",
    ],
    "better_line": [
        "return min(theta, [intercept] + coef, key=lambda t: cost(t, X, y))",
        "other = list(coef)\nother.insert(0, intercept)\n"
        "return theta if cost(theta, X, y) <= cost(other, X, y) else other",
    ],
    "best_line": [
        "import statistics\nreturn statistics.linear_regression(xs, ys)[::-1]",
        "m, a, b = len(xs), sum(xs), sum(ys)\n"
        "t = m * sum(x * y for x, y in zip(xs, ys)) - a * b\n"
        "t /= m * sum(x * x for x in xs) - a * a\nreturn (b - t * a) / m, t",
    ],
    "repair_descent": [
        repair("1 / max(xs) ** 2"),
        repair("0.001 * (30 / (sum(xs) / len(xs))) ** 2"),
        "import numpy as np\nX = np.c_[np.ones(len(xs)), xs]\n"
        + repair("1.9 / np.linalg.eigvalsh(X.T @ X / len(xs)).max()"),
        "big = max(xs)\nxs = [x / big for x in xs]\n"
        + repair("0.5")
        + " / big",
        "J = lambda a, b: sum((a + b * x - y) ** 2 for x, y in zip(xs, ys))\n"
        "theta0, theta1, alpha, steps = 0, 0, 1, 1000\n"
        + steps(
            f"a, b = {G}\n"
            "while J(theta0 - alpha*a, theta1 - alpha*b) > "
            "J(theta0, theta1):\n"
            "    alpha /= 10\n"
            "theta0, theta1 = theta0 - alpha * a, theta1 - alpha * b"
        ),
    ],
    "add_momentum": [
        momentum("v = beta * v + g\n    theta = theta - alpha * v"),
        momentum("v = beta * v - alpha * g\n    theta = theta + v"),
        "theta = theta.copy()\n"
        + momentum("v *= beta\n    v += g\n    theta -= v * alpha"),
    ],
    "combine_partitions": [
        "return [sum(c * g for c, g in zip(counts, column)) / sum(counts)\n"
        "        for column in zip(*gradients)]",
        "import numpy as np\nreturn np.average(gradients, 0, counts)",
    ],
    "same_model": [
        GAPS + "return max(map(abs, gaps)) <= tolerance",
        GAPS + "for gap in gaps:\n    if not -tolerance <= gap <= tolerance:\n"
        "        return False\nreturn True",
        "d = [a - b for a, b in zip(first, second)]\n"
        "return not any(abs(predict(d, row)) > tolerance for row in X)",
    ],
    "held_out_rmse": [
        "h = predict(fit(X[train], y[train]), X)\n"
        "return ((y - h)[test] ** 2).mean() ** 0.5",
        "t = fit([X[i] for i in train], [y[i] for i in train])\n"
        "r = y[test] - predict(t, X[test, :])\n"
        "return float(np.linalg.norm(r) / np.sqrt(len(test)))",
    ],
    "one_hot": [
        "rows = [[0] * len(levels) for _ in values]\n"
        "for row, value in zip(rows, values):\n"
        "    row[levels.index(value)] = 1.0\nreturn [row[1:] for row in rows]",
        "if set(values) - set(levels):\n    raise ValueError\n"
        "return [[v == level for level in levels[1:]] for v in values]",
    ],
    "log_predict": [
        "return np.e ** theta[0] * areas ** theta[1]",
        "from math import exp, log\n"
        "return [exp(theta @ [1, log(area)]) for area in areas]",
    ],
    "cross_validate": [
        folds("np.unique(folds)", "folds != k", "folds == k"),
        folds(
            "range(len(set(folds)))",
            "np.where(folds != k)",
            "[i for i, own in enumerate(folds) if own == k]",
        ),
    ],
    "bootstrap_slope": [
        "return np.array([np.polyfit(x[d], y[d], 1)[0] for d in draws])",
        "return list(map(slope, x[draws], y[draws]))",
    ],
    "coverage": [
        "return sum(a <= t <= b for t, a, b in zip(y, low, high)) / len(y)",
        "return 1 - np.logical_or(y < low, y > high).mean()",
        "return np.count_nonzero(np.clip(y, low, high) == y) / y.size",
    ],
    "beat_baseline": [
        features("t, t * t, rain, (day == 0) | (day == 6)"),
        features("abs(t - 18), t, rain > 0, day % 6 == 0"),
        features("t, t**2, t**3, np.sqrt(rain), day, day**2, day**3, day**4"),
        features(
            "*[t // 5 == k for k in range(7)], rain, "
            "*np.eye(7)[day.astype(int)].T"
        ),
    ],
    "clean_rows": [
        "import re\nrows = [[c.strip().replace(',', '') "
        "for c in r] for r in rows]\n"
        "good = [r for r in rows\n"
        "        if all(re.fullmatch(r'-?\\d+(\\.\\d+)?', c) for c in r)]\n"
        "a, p = ([float(r[j]) for r in good] for j in (0, 1))\n"
        "return a, p, len(rows) - len(good)",
        cleaning("abs(a) < float('inf') > abs(p)"),
    ],
    "logistic_gradient": [
        "return (1 / (1 + np.exp(-X @ theta)) - y) @ X / y.size",
        "return np.mean([(sigmoid(x @ theta) - t) * x for "
        "x, t in zip(X, y)], 0)",
    ],
}

SQUARES = R + "s = sum(e * e for e in r)\n"
STEP = f"g0, g1 = {G}\n"
BROADCAST = "(m,) and (m, 1)"
THREE = "always three rows"
NO_GUESS = "not the expected one"
Z = "means, stds = X.mean(0), X.std(0)\n"
SLOPES = "s = theta[1:] / stds\n"
SCORE = "h = predictions\ne = ((y - h) ** 2).sum()\nb = len(y) * y.var()\n"

# exercise, body, and a phrase of the one hint that it must get
WRONG = [
    ("predict", "return theta1 + theta0 * x", "changed places"),
    ("predict", "return theta1 * x", "intercept is missing"),
    ("predict", "return (theta0 + theta1) * x", "multiplied by x"),
    ("predict", "return 5000 + 1000 * x", "first guess"),
    ("predict", "return 35000", "same result"),
    ("predict", "return theta0 - theta1 * x", NO_GUESS),
    ("predict", "theta0 + theta1 * x", "returns None"),
    ("predict", "print(theta0 + theta1 * x)", "prints, but"),
    ("predict", "return str(theta0 + theta1 * x)", "other than the numbers"),
    ("predict", "return [theta0 + theta1 * x]", "another shape"),
    ("predict", "return float('nan')", "NaN"),
    ("predict", "return x * 1e308 * 9", "infinity"),
    ("predict", "return list(range(10 ** 6))", "other than the numbers"),
    ("predict", "a = []\na.append(a)\nreturn a", "other than the numbers"),
    ("predict", "return theta_0 + theta1 * x", "no value yet"),
    ("predict", "return theta0 + (theta1 * x", "cannot read"),
    ("predict", "h = theta0\n  return h", "indentation"),
    ("predict", "return x / 0", "stopped with an error"),
    ("predict", "raise SystemExit", "raises an error"),
    ("predict", "return predict(theta0, theta1, x)", "stopped with an error"),
    ("cost", SQUARES + "return s / 2", "The 1/m is missing"),
    ("cost", SQUARES + "return s", "Both the 1/m and the half"),
    ("cost", SQUARES + "return s / m", "twice too large"),
    ("cost", SQUARES + "return s / 2 * m", "multiply by m"),
    ("cost", SQUARES + "return s / 6", THREE),
    ("cost", R + "return sum(r[i] ** 2 for i in range(3)) / (2 * m)", THREE),
    (
        "cost",
        R + "a, b, c = r\nreturn (a * a + b * b + c * c) / 6",
        "an error",
    ),
    ("cost", "return 500000", "same result"),
    ("cost", R + "return sum(r) / (2 * m)", "keep their signs"),
    ("cost", R + "return sum(map(abs, r)) / (2 * m)", "sizes of the"),
    ("cost", R + "return sum(r) ** 2 / (2 * m)", "square the sum"),
    ("cost", R + "return r[0] ** 2 / (2 * m)", "first row"),
    ("cost", R + "return r[-1] ** 2 / (2 * m)", "last row"),
    ("cost", R + "return sum(e ^ 2 for e in r) / (2 * m)", "not a power"),
    ("cost", SQUARES + "return round(s / (2 * m), 2)", "rounded"),
    ("cost", SQUARES.replace("- y", "+ y") + "return s / 2 / m", "A sign"),
    ("cost", SQUARES + "xs.sort()\nreturn s / 2 / m", "its argument xs"),
    ("gradient", SUMS + "return -s0 / m, -s1 / m", "sign is reversed"),
    ("gradient", SUMS + "return s0, s1", "The 1/m is missing"),
    ("gradient", SUMS + "return s0 / 2 / m, s1 / 2 / m", "exactly half"),
    ("gradient", SUMS + "return 2 * s0 / m, 2 * s1 / m", "twice too large"),
    ("gradient", SUMS + "return s0 / m, s0 / m", "factor x"),
    ("gradient", SUMS + "return s0 / 3, s1 / 3", THREE),
    ("gradient", SUMS + "return s1 / m, s0 / m", "swapped"),
    ("gradient", SUMS + "return s0 / m", "wrong shape"),
    ("gradient", R + "return r[0] / m, r[0] * xs[0] / m", "first row"),
    ("gradient", R + "return r[-1] / m, r[-1] * xs[-1] / m", "last row"),
    (
        "one_step",
        f"theta0 -= alpha * {G}[0]\ntheta1 -= alpha * {G}[1]\n"
        "return theta0, theta1",
        "same point",
    ),
    (
        "one_step",
        f"theta1 -= alpha * {G}[1]\ntheta0 -= alpha * {G}[0]\n"
        "return theta0, theta1",
        "same point",
    ),
    ("one_step", loop(1, "+"), "sign is reversed"),
    ("one_step", "alpha /= 2\n" + loop(1), "exactly half"),
    ("one_step", "alpha *= 2\n" + loop(1), "twice as long"),
    ("one_step", STEP + "return theta0 - g0, theta1 - g1", "learning rate"),
    (
        "one_step",
        SUMS + "return theta0 - alpha * s0, theta1 - alpha * s1",
        "m times too long",
    ),
    (
        "one_step",
        SUMS + "return theta0 - alpha * s0 / m, theta1 - alpha * s0 / m",
        "factor x",
    ),
    (
        "descend",
        f"for _ in range(steps):\n    theta0 -= alpha * {G}[0]\n"
        f"    theta1 -= alpha * {G}[1]\nreturn theta0, theta1",
        "same point",
    ),
    ("descend", loop(sign="+"), "sign is reversed"),
    ("descend", loop().replace("alpha * ", ""), "learning rate"),
    ("descend", loop().replace("\nreturn", "\n    return"), "first step"),
    ("descend", "alpha *= len(xs)\n" + loop(), "m times too long"),
    ("descend", "alpha /= 2\n" + loop(), "exactly half"),
    ("descend", "alpha *= 2\n" + loop(), "twice as long"),
    ("descend", loop().replace("* g1", "* g0"), "factor x"),
    ("descend", loop("1, steps"), "too few"),
    ("descend", loop("steps + 1"), "too many"),
    ("descend", STEP + loop().replace(f"    {STEP}", ""), "only once"),
    (
        "predict_row",
        "return sum(t * x for t, x in zip(theta, row))",
        "out of line",
    ),
    ("predict_row", "return theta[0] + theta[1] * row[0]", "first feature"),
    (
        "predict_row",
        "return sum(t * x for t, x in zip(theta[1:], row))",
        "intercept is missing",
    ),
    (
        "predict_row",
        "return sum(theta[0] + t * x for t, x in zip(theta[1:], row))",
        "every feature",
    ),
    (
        "predict_row",
        "row.insert(0, 1)\nreturn sum(t * x for t, x in zip(theta, row))",
        "its argument row",
    ),
    *(
        ("numpy_cost", f"r = {r}\nreturn {total}", BROADCAST)
        for r in ("X @ theta - y.reshape(-1, 1)", "X @ theta[:, None] - y")
        for total in (
            "(r ** 2).sum() / (2 * len(y))",
            "sum(r ** 2) / (2 * len(y))",
            "(r ** 2).mean() / 2",
            "r.T @ r / (2 * len(y))",
            "r @ r / (2 * len(y))",
        )
    ),
    ("numpy_cost", "return np.mean((X @ theta - y) ** 2)", "twice too large"),
    (
        "numpy_cost",
        "return np.sum((X @ theta - y) ** 2) / 2",
        "1/m is missing",
    ),
    ("numpy_cost", "return np.sum((X @ theta - y) ** 2) / 6", THREE),
    ("numpy_cost", "return np.sum((X @ theta - y) ** 2)", "Both the 1/m"),
    ("numpy_cost", "return sum((X @ theta - y)**2) / 2 * len(y)", "by m"),
    ("numpy_cost", "return np.mean(X @ theta - y) / 2", "keep their signs"),
    ("numpy_cost", "return abs(X @ theta - y).mean() / 2", "sizes of the"),
    ("numpy_gradient", "return (X @ theta - y) @ X / 2 / len(y)", "half of"),
    ("numpy_gradient", "return (X @ theta - y) @ X * 2 / len(y)", "twice"),
    ("numpy_cost", "return (X @ theta - y) ** 2 / 2 / len(y)", "each row"),
    ("numpy_cost", "return np.mean((X @ theta - y) ^ 2) / 2", "not a power"),
    ("normal_equation", "return np.linalg.solve(X, y)", "square matrix"),
    ("log_predict", "import math\nreturn math.log(areas)", "take arrays"),
    (
        "unscale",
        "s = theta[1:] / stds\nreturn [theta[0] - s @ means] + s",
        "does not join",
    ),
    ("numpy_gradient", "return X.T @ (y - X @ theta) / len(y)", "reversed"),
    ("numpy_gradient", "return X.T @ (X @ theta - y)", "1/m is missing"),
    ("numpy_gradient", "return X @ (X @ theta - y) / len(y)", "do not fit"),
    ("numpy_gradient", "return X.dot(X @ theta - y) / len(y)", "do not fit"),
    ("numpy_gradient", "return X.T @ (X * theta - y) / len(y)", "the .shape"),
    ("numpy_gradient", "return X.T * (X @ theta - y) / len(y)", "product, @"),
    ("numpy_gradient", "return X.T @ (X @ theta - y) / 3", THREE),
    (
        "numpy_gradient",
        "return np.full(len(theta), np.mean(X @ theta - y))",
        "factor x",
    ),
    (
        "numpy_gradient",
        "return X.T @ (X @ theta - y[:, None]) / len(y)",
        BROADCAST,
    ),
    (
        "numpy_gradient",
        "return X.T @ (X @ theta - y)[:, None] / len(y)",
        "another shape",
    ),
    (
        "numpy_gradient",
        "return np.sum(X.T * (X @ theta - y)) / len(y)",
        "one number",
    ),
    ("normal_equation", "return X.T @ y / (X.T @ X)", "divide entry by"),
    ("normal_equation", "return (X.T @ X) ** -1 @ X.T @ y", "divide entry by"),
    ("normal_equation", "return X.T @ X @ X.T @ y", "be undone"),
    ("normal_equation", "return np.linalg.inv(X.T @ X) * (y @ X)", "with @"),
    ("normal_equation", "return np.linalg.lstsq(X[:, 1:], y)[0]", "ones col"),
    ("normal_equation", "return np.linalg.solve(X.T@X/len(y), y@X)", "side"),
    (
        "standardise",
        "return (X - X.mean()) / X.std(), X.mean(), X.std()",
        "whole table",
    ),
    (
        "standardise",
        "return (X - X.mean(0)) / X.var(0), X.mean(0), X.var(0)",
        "variance",
    ),
    (
        "standardise",
        "s = X.std(0, ddof=1)\nreturn (X - X.mean(0)) / s, X.mean(0), s",
        "m - 1",
    ),
    ("standardise", Z + "return X / stds, means, stds", "not centred"),
    ("standardise", Z + "return X - means, means, stds", "not yet scaled"),
    ("standardise", Z + "return X - means / stds, means, stds", "brackets"),
    ("standardise", Z + "return (X - means) / stds", "as well"),
    (
        "standardise",
        Z + "X -= means\nX /= stds\nreturn X, means, stds",
        "its argument X",
    ),
    ("unscale", "return theta", "still in scaled units"),
    (
        "unscale",
        "return [theta[0] - theta[1:] / stds @ means, *theta[1:]]",
        "still in scaled units",
    ),
    (
        "unscale",
        "s = theta[1:] * stds\nreturn [theta[0] - s @ means, *s]",
        "wrong way",
    ),
    ("unscale", SLOPES + "return [theta[0], *s]", "average house"),
    ("unscale", SLOPES + "return [theta[0] + s @ means, *s]", "direction"),
    (
        "unscale",
        SLOPES + "return [theta[0] - theta[1:] @ means, *s]",
        "correct the intercept",
    ),
    ("predict_scaled", "return theta[0] + theta[1:] @ row", "not scaled"),
    ("predict_scaled", "return theta @ [1, *(row - means)]", "only half"),
    ("predict_scaled", "return theta @ [1, *(row / stds)]", "only half"),
    ("predict_scaled", "return theta @ [1, *(row - means/stds)]", "brackets"),
    (
        "predict_scaled",
        "return theta[1:] @ ((row - means) / stds)",
        "is missing",
    ),
    ("stopping_rule", converge(f"g.max() <= {SMALL}"), "large negative"),
    ("stopping_rule", converge(f"any(abs(g) <= {SMALL})"), "any one part"),
    ("stopping_rule", converge(end="return theta"), "steps run out"),
    ("stopping_rule", converge("abs(g).max() <= 1e-12"), "size of y"),
    ("stopping_rule", converge("abs(g).max() < 1e-3"), NO_GUESS),
    (
        "stopping_rule",
        converge("abs(g).max() <= 1e-12 * y.max()"),
        "negative targets",
    ),
    (
        "stopping_rule",
        converge().replace("theta - alpha", "theta + alpha"),
        "should return a result",
    ),
    ("r_squared", SCORE + "return e / b", "remains"),
    (
        "r_squared",
        SCORE + "return 1 - ((h - y[:, None]) ** 2).sum() / b",
        BROADCAST,
    ),
    ("r_squared", SCORE + "return 1 - e / (y @ y)", "baseline is another"),
    ("r_squared", SCORE + "return 1 - e / y.var()", "sum and the other"),
    ("r_squared", SCORE + "return max(0, 1 - e / b)", "never negative"),
    ("r_squared", SCORE + "return np.corrcoef(h, y)[0, 1] ** 2", "only for"),
    ("predict", "return theta0 + theta1 * int(x)", "whole part"),
    ("predict", "return theta0 + sum(theta1 for _ in range(x))", "an error"),
    ("predict", "return theta0 + theta1 * float(input())", "keyboard"),
    ("predict", "import scikit_learn", "not available here"),
    ("cost", R + "return sum(e * 2 for e in r) / (2 * m)", "only doubles"),
    ("cost", SQUARES + "return s // (2 * m)", NO_GUESS),
    ("cost", SQUARES + "s / (2 * m)", "returns None"),
    (
        "numpy_cost",
        "return sum(e * e for e in X @ theta - y) / 2 / len(y)",
        "loops",
    ),
    (
        "normal_equation",
        "for _ in [1]:\n    return np.linalg.pinv(X) @ y",
        "loops",
    ),
    ("stopping_rule", converge(end="ArithmeticError('no')"), "raises nothing"),
    ("stopping_rule", converge().replace("alpha", "0.5"), "raises an error"),
    (
        "stopping_rule",
        converge().replace("max_steps", "5000"),
        "raises nothing",
    ),
    ("stopping_rule", converge(f"abs(g[0]) <= {SMALL}"), NO_GUESS),
    ("stopping_rule", converge(f"abs(g[-1]) <= {SMALL}"), NO_GUESS),
    (
        "stopping_rule",
        converge(f"_ == max_steps - 1 and abs(g).max() <= {SMALL}"),
        NO_GUESS,
    ),
    ("stopping_rule", converge(end="raise RuntimeError"), "another error"),
    (
        "stopping_rule",
        converge("abs(g).max() <= 1e-12 * abs(y.max())"),
        "should return a result",
    ),
    ("r_squared", SCORE + "return abs(1 - e / b)", "never negative"),
    ("line_through", "return 0, y1 / x1", "divided by the area"),
    ("line_through", "return y1, (y2 - y1) / (x2 - x1)", "slope is right"),
    ("absolute_cost", R + "return abs(sum(r)) / m", "size of the total"),
    (
        "nudge",
        "a, b, h = theta0, theta1, epsilon\n"
        "return (f(a+h, b) - f(a, b)) / h, (f(a, b+h) - f(a, b)) / h",
        "one side",
    ),
    (
        "planted_bug",
        steps(
            R + "theta0 -= alpha * r[-1] / m\n"
            "theta1 -= alpha * r[-1] * xs[-1] / m"
        ),
        "last row",
    ),
    ("descend_absolute", absolute("1 if e > 0 else -1"), "exactly 0"),
    ("descend_absolute", absolute("e"), "on squares"),
    ("descend_absolute", absolute("e / abs(e)"), "an error"),
    (
        "list_gradient",
        ROWS + "return [sum(e * x for e, x in zip(r, c)) / len(r)"
        " for c in zip(*X)]",
        "intercept's part",
    ),
    ("better_line", "return [intercept] + coef", "every time"),
    (
        "better_line",
        "coef.insert(0, intercept)\n"
        "return min(theta, coef, key=lambda t: cost(t, X, y))",
        "its argument coef",
    ),
    (
        "best_line",
        "b = (ys[-1] - ys[0]) / (xs[-1] - xs[0])\nreturn ys[0] - b * xs[0], b",
        NO_GUESS,
    ),
    *[
        ("repair_descent", repair(f"1e-{power}"), "Compute the rate from xs")
        for power in (3, 4, 6, 9, 12)
    ],
    ("repair_descent", repair("1e-13"), "The goal is 0.01"),
    ("repair_descent", repair("0.01 / max(xs)"), "NaN"),
    (
        "add_momentum",
        momentum("v = beta * v + g\n    theta -= alpha * v"),
        "its argument theta",
    ),
    (
        "add_momentum",
        momentum("theta = theta - alpha * v\n    v = beta * v + g"),
        "previous step",
    ),
    (
        "combine_partitions",
        "return [sum(c) / len(c) for c in zip(*gradients)]",
        "mean of the means",
    ),
    ("same_model", "return first == second", NO_GUESS),
    ("same_model", GAPS + "return abs(gaps[0]) <= tolerance", NO_GUESS),
    (
        "same_model",
        GAPS + "return sum(map(abs, gaps)) / len(X) <= tolerance",
        NO_GUESS,
    ),
    ("same_model", GAPS + "return max(gaps) <= tolerance", "one sign"),
    (
        "held_out_rmse",
        "return np.mean((predict(fit(X, y), X) - y)[test] ** 2) ** 0.5",
        "already seen",
    ),
    (
        "held_out_rmse",
        "return np.std((predict(fit(X[train], y[train]), X) - y)[test])",
        NO_GUESS,
    ),
    (
        "one_hot",
        "return [[v == k for k in levels[1:]] for v in values]",
        "unknown value",
    ),
    (
        "one_hot",
        "return [[v == k for k in levels] for v in values]",
        "Every level",
    ),
    ("one_hot", "return [levels.index(v) for v in values]", "wrong shape"),
    ("log_predict", "return theta[0] + theta[1] * np.log(areas)", "Undo"),
    (
        "cross_validate",
        folds("range(3)", "folds != k", "folds == k"),
        "wrong shape",
    ),
    (
        "cross_validate",
        folds("set(folds)", "folds > -1", "folds == k"),
        "already seen",
    ),
    ("bootstrap_slope", "return [slope(x, y[d]) for d in draws]", "tears"),
    ("coverage", "return np.mean(low <= y <= high)", "one True or False"),
    ("coverage", "return np.mean((y > low) & (y < high))", "on an end"),
    ("beat_baseline", features("t, t * t, rain, day"), "goal is 50%"),
    ("beat_baseline", features("t, rain, day % 6 == 0"), "goal is 50%"),
    ("beat_baseline", "return predict(fit(X, y), X)", "wrong shape"),
    ("clean_rows", cleaning("True"), "nan and inf"),
    (
        "logistic_gradient",
        "return X.T @ (X @ theta - y) / len(y)",
        "linear regression's",
    ),
]
