"""PettingZoo environments: `bigtwo.env()` and `badugi.env()`. They need the `envs` extra."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ImportError(
        'twobad.envs needs PettingZoo: install it with pip install "twobad[envs]"', name="pettingzoo"
    )
