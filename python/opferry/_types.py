"""Names for annotations."""

import os
from typing import Any, TypeAlias

# A Tensor, any DLPack or buffer object, or nested lists of numbers.
TensorLike: TypeAlias = Any
# A name such as "float32", or a dtype of NumPy, PyTorch or Paddle.
DTypeLike: TypeAlias = Any
PathLike: TypeAlias = str | os.PathLike[str]
