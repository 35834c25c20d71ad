"""Choose the rows that --test holds out, alike here and on a cluster."""

from typing import Any

PRIME = 67_108_859  # below 2**26, so that a product is exact in a float
SEED = 20_240_229
UNIT = 1_000_000.0  # the share is rounded to millionths


def is_held_out(position: Any, share: float) -> Any:
    """Return whether the rows at these positions in the file are held out.

    For a share of 0.2, one row is drawn from every five in a row, so even a
    small or sorted file is split evenly. Only arithmetic is used, which works
    on a NumPy array and on a Spark column.
    """
    step = float(max(round(share * UNIT), 1))
    reach = position * step
    draw = (reach - reach % UNIT) / UNIT % PRIME  # the number of the five
    for _round in range(3):  # scramble it, as a hash does
        draw = ((draw + SEED) % PRIME) ** 2 % PRIME
    return (reach + draw) % UNIT < step
