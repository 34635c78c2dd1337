"""The committed WebAssembly module is current, and its layer is exact."""

import subprocess
import sys
from array import array
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
import wasmtime

from twobad import compiled
from twobad.bots.network import OVERREAD, Layer, load_layers
from twobad.compiled.instance import FILE

STAMP = "from twobad.fast import staleness; print(staleness.stamp().hex())"


def test_the_module_was_built_from_todays_source():
    pytest.importorskip("numba")
    stamp = subprocess.run([sys.executable, "-c", STAMP], capture_output=True, text=True, check=True).stdout
    assert FILE.read_bytes().endswith(bytes.fromhex(stamp)), "Run scripts/build_kernels.py"


@pytest.mark.parametrize(
    ("module", "name", "counts"),
    [
        ("bots.bigtwo.search.layout", "CACHE_SIZE", True),
        ("bots.bigtwo.splits", "MOST_FIVES", True),
        ("fast.wasm", "STACK", True),
        ("bigtwo.sampling", "TRIES", False),
    ],
)
def test_the_stamp_follows_only_what_is_compiled(monkeypatch, module, name, counts):
    staleness = pytest.importorskip("twobad.fast.staleness")
    before = staleness.stamp()
    monkeypatch.setattr(f"twobad.{module}.{name}", 7)
    assert (staleness.stamp() != before) == counts


@pytest.mark.parametrize("bits", [1, 6, 12, 15, 16, 30])
@pytest.mark.parametrize(("rows", "width"), [(1, 1), (63, 17), (64, 32), (65, 41), (303, 256)])
def test_a_layer_gives_exactly_what_the_plain_one_does(rows, width, bits):
    random, module, top = Random(rows + bits), compiled.instance(), 1 << bits
    for weights in ([random.randint(-32768, 32767) for _ in range(rows * width)], [-32768] * (rows * width)):
        biases = [random.randint(-(1 << 40), 1 << 40) for _ in range(width)]
        layer = Layer(array("h", weights).tobytes(), biases, random.randrange(17))
        layers, outputs = load_layers(module, [layer, layer]), module.zeros("q", width)
        sparse = [random.randint(-top, top) * (random.random() < 0.4) for _ in range(rows)]
        for inputs in (sparse, [top] * rows, [1 - top] * rows, [0] * rows):
            given = module.copy_of(array("q", inputs + [9] * OVERREAD))
            assert module.call("network.linear", layers, 1, given, outputs) == width
            assert list(outputs.read()) == layer.linear(inputs)


def test_a_buffer_keeps_its_numbers_as_the_memory_grows_and_refuses_too_many():
    module = compiled.instance()
    buffer = module.copy_of(array("d", [0.5, 1.5, 2.5]))
    assert not any(module.zeros("h", 3, 1 << 20).read(9, (3 << 20) - 9))
    buffer.write([7], 2)
    assert list(buffer.read(2, 1)) == [1.5, 7]
    with pytest.raises(IndexError):
        buffer.write([1, 2], 2)


def test_each_thread_has_an_instance_and_a_trap_ends_it():
    module = compiled.instance()
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(compiled.instance).result() is not module is compiled.instance()
    with pytest.raises(wasmtime.Trap):
        module.call("network.linear", *[-8] * 20)
    assert compiled.instance() is not module


def test_dealing_and_playing_do_not_start_the_module():
    script = """
import sys
from twobad import bigtwo, bots
bots.load("bigtwo/master").act((game := bigtwo.Game.deal(seed=1)).view(game.turn))
assert "wasmtime" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's addresses")
def test_it_runs_with_as_few_addresses_as_a_servers_worker_has():
    script = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (1 << 29, 1 << 29))
from twobad import analysis, bigtwo, compiled
view = bigtwo.position("3d 8s", [2, 1])
analysis.advise(view, 1, playouts=1)
compiled.instance().zeros("h", 1 << 25)  # so that its memory moves
assert analysis.advise(bigtwo.position("3d 9s", [2, 1]), 1, playouts=1)[0].expected > -1
"""
    subprocess.run([sys.executable, "-c", script], check=True)
