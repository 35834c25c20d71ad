"""Beginners' expressions give the same in the page as on the desktop."""

import contextlib
import io
import json

from tests.support.running import in_worker

# Ways to come by three large whole numbers. Any square overflows 32 bits.
ARRAYS = """
np.array(prices)
np.asarray(prices, dtype=int)
np.array(prices, float).astype(int)
np.array(["50000", "56000", "47000"]).astype(int)
np.arange(50000, 50003)
np.linspace(50000, 60000, 3, dtype=int)
np.full(3, 56000)
np.ones(3, int) * 56000
np.zeros_like(a) + 56000
np.array([-1] * 3) * 56000
np.column_stack([prices, prices])[:, 0]
np.concatenate([prices[:1], prices[1:]])
np.append(prices[:2], 56000)
np.sort(prices)
np.fromiter(prices, int)
np.loadtxt(["50000 56000 47000"], dtype=int)
np.where(a > 25, 56000, 0)
np.select([a > 25], [56000], 0)
(a > 25) * 56000
56000 - (a > 25)
(a > 25).astype(int) * 56000
np.cumsum(a > 25) * 56000
(X > 2).sum(axis=1) * 56000
np.maximum(a > 25, 56000)
np.clip(prices, 50000, 55000)
np.repeat(prices, np.array([1, 0, 2]))
np.random.randint(50000, 60000, 3)
np.random.choice(prices, 3)
np.random.choice(90000, 3)
np.random.permutation(3) * 56000
np.random.poisson(56000, 3)
np.random.binomial(100000, 0.5, 3)
np.random.default_rng(0).integers(50000, 60000, 3)
np.random.default_rng(0).permutation(3) * 56000
np.random.default_rng(0).choice(90000, 3)
"""
USES = """
{}
({}) ** 2
({}) @ np.array(prices)
np.square({}).sum()
np.prod({})
np.mean(({}) * 100000)
np.cumsum(({}) * 40000)
"""
OTHERS = """
np.power(56000, 2)
np.power(10, 12)
np.power(2, np.arange(30, 34))
np.multiply(56000, 56000)
np.add(2000000000, 2000000000)
np.subtract(-2000000000, 2000000000)
np.square(56000)
np.abs(-56000) ** 2
np.negative(56000) ** 2
np.maximum(56000, 1) ** 2
np.floor_divide(56000, 1) ** 2
np.mod(56000, 60000) ** 2
np.left_shift(1, 40)
np.lcm(56001, 56002)
np.round(56000) ** 2
np.clip(56000, 0, 60000) ** 2
np.dot(56000, 56000)
np.dot(prices, prices)
np.inner(prices, prices)
np.outer(prices, prices)
np.einsum("i,i", prices, prices)
np.convolve(prices, prices)
np.polyval([1, 0, 0], 56000)
np.vander(prices, 3)
np.prod(range(1, 16))
np.sum([2000000000, 2000000000])
np.sum(a > 25) * 56000 * 56000
sum(a > 25) * 56000 * 56000
(a > 25).any() * 56000 * 56000
(a[0] > 25) * 3400000000
(a > 25) * 3400000000
np.array([340000000, 3400000000]) * 10
np.array([10**20])
a / 10**20
a * 10**20
np.array(prices, np.int32) ** 2
np.array(prices, np.float32) * 2
np.eye(2, dtype=int) * 56000 * 56000
np.diag(prices) @ np.diag(prices)
np.trace(np.diag(prices)) ** 2
np.diff(prices) ** 3
np.linalg.matrix_power([[56000]], 2)
np.linalg.norm(prices)
np.linalg.solve(X.T @ X, X.T @ prices)
np.linalg.lstsq(X, prices)[0]
np.polyfit(a, prices, 1)
np.corrcoef(a, prices)
np.var(prices)
np.median(prices)
np.percentile(prices, [5, 95])
np.average(prices, weights=prices)
np.interp(35, [20, 40], [1, 2])
np.meshgrid(prices, prices)[0] ** 2
np.mgrid[56000:56002] ** 2
np.indices((2,)) * 56000 * 56000
np.r_[56000, 1] ** 2
np.c_[a, prices] ** 2
np.vectorize(lambda x: 56000)(a) ** 2
a[[2, 0]]
a[np.array([2, 0])]
a[a > 25]
a[np.argsort(prices)]
a.take(np.array([1]))
a.repeat(np.array([1, 0, 2]))
a.reshape(np.array([3, 1]))
a.argmax()
np.where(a > 25)
np.delete(a, np.array([0]))
np.insert(a, np.array([0, 1]), 5)
np.put(a, np.array([0]), 7) or a
np.choose(np.array([0, 1, 0]), [a, prices])
np.take_along_axis(a, np.array([2, 0]), 0)
np.partition(a, np.array([1]))[1]
np.searchsorted(a, 35, sorter=np.array([2, 0, 1]))
np.unravel_index(np.array([5]), (3, 2))
np.ravel_multi_index(np.array([[1], [1]]), (3, 2))
np.tile(a, np.array([2]))
np.split(a, np.array([1]))
np.array_split(np.arange(7), 3)
np.roll(a, np.array([1]))
np.pad(a, 1)
np.zeros(np.array([2, 1]))
np.bincount(np.array([0, 2, 2]))
np.bincount(a / 7)
np.histogram(prices, 2)
np.digitize(a, [25, 35])
np.unique(a, return_counts=True)
np.isin(a, [20, 30])
np.count_nonzero(a > 25)
np.add.reduceat(a, [0, 2])
np.add.reduceat(a, np.array([0, 2]))
np.add.at(a, np.array([0, 0]), 1) or a
np.ldexp(1.0, a)
np.random.randint(9)
np.random.randint(0, [3, 5])
np.random.randint([1, 2], 9)
np.random.randint(0, np.array([3, 5]), (2, 2))
np.random.randint(10**9, 10**10, 2)
np.random.randint(0, 9, 3, dtype=np.uint8)
np.random.binomial(10, 0.5)
np.random.binomial([10, 20], 0.5)
np.random.binomial(a, 0.5)
np.random.multinomial(10, [0.5, 0.5])
np.random.hypergeometric(a, a, 5)
np.random.choice(5, 3, replace=False)
np.random.choice(["a", "b"], 2)
np.random.shuffle(a) or a
np.random.normal(0, 1, 3)
np.random.RandomState(0).randint(0, [3, 5])
np.random.default_rng(0).integers(0, [3, 5])
np.random.default_rng(0).binomial(a, 0.5)
np.random.default_rng(0).multinomial(10, [0.5, 0.5])
np.random.default_rng(0).choice(a, 2, replace=False)
repr(a)
repr(a.sum())
repr(np.random.randint(9))
repr((a > 25) * 2)
str(np.array([1]).dtype)
"""
EXPRESSIONS = OTHERS.strip().splitlines() + [
    use.format(array)
    for array in ARRAYS.strip().splitlines()
    for use in USES.strip().splitlines()
]
PROGRAM = f"""
import json
import numpy as np

def plain(value):
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return f"{{value:.9g}}" if isinstance(value, float) else value

results = {{}}
for expression in {EXPRESSIONS!r}:
    np.random.seed(0)
    prices, a = [50000, 56000, 47000], np.array([30, 40, 20])
    X = np.array([[1, 2], [3, 5], [4, 3]])
    try:
        results[expression] = plain(eval(expression))
    except Exception as error:
        results[expression] = type(error).__name__
print(json.dumps(results))
"""


def test_each_expression_gives_the_desktops_value(page, base):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(PROGRAM, {})
    desktop = json.loads(printed.getvalue())
    assert desktop["np.power(56000, 2)"] == 56000**2
    assert len(desktop) > 300
    assert [e for e in desktop if str(desktop[e]).endswith("Error")] == [
        "a * 10**20",
        "np.bincount(a / 7)",
    ]
    [result] = in_worker(page, base, [{"source": PROGRAM}])
    assert result["error"] == ""
    assert json.loads(result["output"]) == desktop
