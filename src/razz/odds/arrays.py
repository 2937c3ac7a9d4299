"""Short names for array types."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Masks = NDArray[np.uint64]
"""Sets of cards, with bit `16 * suit + rank` for each: c d h s are 0 to 3, and A to K 0 to 12."""
Scores = NDArray[np.uint32]
"""Scores as `razz.game` gives them: lower is better."""
Reals = NDArray[np.float32]
"""Half the size of `Floats`, for kernels and networks, where that makes them twice as fast."""
