"""What the commands that train networks check before they start."""

from importlib.util import find_spec
from pathlib import Path

from razz.files import check_writable, has_contents
from razz.game import RazzError


def need_jax() -> None:
    """Refuse to go on without the libraries of the training extra."""
    if not (find_spec("jax") and find_spec("optax")):
        raise RazzError(
            "training needs JAX and Optax: install razz with its training extra, "
            'such as by pip install ".[training]" in its folder'
        )


def check_new_file(out: Path) -> None:
    """Refuse a place for a long run's result that is taken, or can't be written."""
    if has_contents(out):
        raise RazzError(f"{out} exists already: move it, or choose another file with --out")
    check_writable(out)


def check_new_strategy(out: Path) -> None:
    """As `check_new_file`, for a name that `razz match` will know as a strategy's."""
    if out.suffix != ".npz":
        raise RazzError(f"a strategy's name ends in .npz, which {out} does not")
    check_new_file(out)
