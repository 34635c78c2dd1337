"""Big Two's Master: self-play PPO with a critic that sees every hand. It needs the `train` extra."""

from importlib.util import find_spec

if find_spec("torch") is None or find_spec("numba") is None:
    raise ImportError('Training needs PyTorch and Numba: install them with pip install "twobad[train]"')
