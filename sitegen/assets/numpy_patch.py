"""Give the page's NumPy a desktop's 64-bit integers. This is the whole patch.

WebAssembly's NumPy makes int32 of a Python int, so that 56000 * 56000 wraps
round without a word, and it has no setting for this.

What stays 32 bits wide, and wraps past 2,147,483,647:

- `np.intp`, so the positions and counts from `argsort`, `argmax`, `nonzero`,
  `where(mask)`, `searchsorted`, `digitize`, `bincount`, `histogram` and
  `count_nonzero`;
- `np.int_` and `np.long`, and what a `RandomState` of one's own draws.

tests/browser/test_numpy.py compares the result with the desktop's NumPy.
"""

from sitegen.tools import CourseError

# Edits to the compiled core, as hexadecimal bytes: `[old new]` between what
# stands before and after. After an upgrade, find them with `wasm-objdump -d`.
# Type 07 is int32 and 09 is int64; global 8e is intp and 90 is int64.
EDITS = {
    "the type of a value": "41 [07 09] 41 09 20 02 42 80 80 80 80 08 7c",
    "the type of -1": "10 01 45 04 40 41 [07 09] 21 00 0c 02 0b 10 18 41 0a",
    "the default type": "20 00 10 98 05 0b 07 00 41 [07 09] 10 98 05 0b",
    "dtype=int": "23 0b 20 00 46 04 40 41 [07 09] 10 98 05 21 02",
    "an int given to a ufunc": "41 [07 09] 10 98 05 41 00 10 b5 1e 22 01 36",
    "bools times an int": "41 17 4a 0d 00 20 00 0d 01 23 [8e 90] 02 28 02 00",
    "a sum of bools": "20 03 02 7f 23 [8e 90] 02 20 0c 45 0d 00",
    # Indices and counts now come as int64, so C code must take them. Casting
    # rule 02 is "safe", and 03 is "same_kind".
    "an argument's cast": "41 04 41 03 41 [02 03] 20 02 41 80 80 80 20 71 1b",
}

# Added to numpy/__init__.py. The old random functions draw C's 32-bit long.
ADDITION = """

def _widen():
    import functools
    from ._core import arrayprint

    def widened(draw):
        @functools.wraps(draw)
        def wrapper(*arguments, **options):
            drawn = draw(*arguments, **options)
            is_narrow = isinstance(drawn, ndarray) and drawn.dtype == long
            return drawn.astype(int64) if is_narrow else drawn
        return wrapper

    from . import random
    for name in ["binomial", "choice", "geometric", "hypergeometric",
                 "multinomial", "negative_binomial", "permutation", "poisson"]:
        setattr(random, name, widened(getattr(random, name)))

    narrow_randint = random.randint

    @functools.wraps(narrow_randint)
    def randint(low, high=None, size=None, dtype=int):
        wide = int64 if dtype is int else dtype
        drawn = narrow_randint(low, high, size, wide)
        return int(drawn) if dtype is int and isscalar(drawn) else drawn

    random.randint = randint
    arrayprint._typelessdata.append(int64)  # no "dtype=int64" in a repr


_widen()
"""


def edited(core: bytes) -> bytes:
    """Return NumPy's compiled core with every edit made."""
    for purpose, edit in EDITS.items():
        before, change, after = edit.replace("]", "[").split("[")
        old, new = (bytes.fromhex(before + b + after) for b in change.split())
        if core.count(old) != 1:
            raise CourseError(f"{__file__}: cannot find {purpose} in NumPy.")
        core = core.replace(old, new)
    return core


def patched(name: str, content: bytes) -> bytes:
    """Return a file of NumPy's wheel as the page needs it."""
    if name.startswith("numpy/_core/_multiarray_umath.cpython"):
        return edited(content)
    if name == "numpy/__init__.py":
        return content + ADDITION.encode()
    return content
