import os
import sys

import pytest
from helpers import BUILD, SHARED_MODELS, SITE

# This process and its children import the package that tools/run-tests has laid out.
sys.path.insert(0, str(SITE))
os.environ["PYTHONPATH"] = str(SITE)
os.environ["PATH"] = os.pathsep.join(
    [str(SITE / "opferry" / "bin"), os.path.dirname(sys.executable), os.environ["PATH"]]
)


@pytest.fixture
def shared_models():
    if not SHARED_MODELS.is_dir():
        pytest.skip(f"needs {SHARED_MODELS}")
    return SHARED_MODELS


@pytest.fixture
def paddle_python():
    if "OPFERRY_PADDLE_PYTHON" not in os.environ:
        pytest.skip("needs OPFERRY_PADDLE_PYTHON, an interpreter with Paddle 2.6")
    return os.environ["OPFERRY_PADDLE_PYTHON"]


@pytest.fixture
def plugin():
    return lambda name: BUILD / "lib" / f"lib{name}.so"
