import pytest
from typer.testing import CliRunner

pytest.importorskip("numba")

from twobad import badugi, bots
from twobad.bots.badugi.master2 import Master
from twobad.cli import app
from twobad.train.badugi import export


def test_masters_weights_come_back_as_they_were_written():
    master = Master()
    general, two, _ = (file.read_bytes() for file in master.files)
    assert export.export(export.Network(export.parameters_of(master.network.layers))) == general
    networks = master.heads_up.logits, master.heads_up.gains
    assert export.export_heads_up(*map(export.range_parameters_of, networks)) == two


@pytest.mark.parametrize(("players", "changed"), [(3, "network.bin"), (2, "heads_up.bin")])
def test_fine_tuning_changes_only_the_network_of_its_table_and_loads_by_name(players, changed, tmp_path):
    command = f"train badugi --players {players} --betting pot --stack 20 --steps 8"
    result = CliRunner().invoke(app, [*command.split(), f"--folder={tmp_path}"])
    assert f"Fine-tuning {changed}" in result.stdout and "8 steps. The first 2 train only" in result.stdout
    tuned, shipped = bots.load("badugi/" + result.stdout.split('"')[-2]), Master()
    files = zip(tuned.files, shipped.files, strict=True)
    assert [own.name for own, ours in files if own.read_bytes() != ours.read_bytes()] == [changed]
    view = badugi.position("Ac 2d 7h Kh", stacks=[20] * players, betting="pot")
    assert dict(tuned.assess(view)) == pytest.approx(dict(shipped.assess(view)), abs=0.2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--betting limit", "solved strategy"),
        ("--players 3 --start nowhere", "no weights at nowhere"),
        ("--players 3 --start master@1", "Only version 2"),
        ("--players 3 --sweeps 2", "does not run the solver"),
    ],
)
def test_what_cannot_be_fine_tuned_is_refused(arguments, cause, tmp_path):
    result = CliRunner().invoke(app, ["train", "badugi", f"--folder={tmp_path}", *arguments.split()])
    assert result.exit_code == 2 and cause in result.stderr and not any(tmp_path.iterdir())


def test_another_runs_weights_are_not_written_over(tmp_path):
    (tmp_path / "network.bin").write_text("hours of work")
    result = CliRunner().invoke(app, ["train", "badugi", f"--folder={tmp_path}", "--players=3"])
    assert "another run" in result.stderr and (tmp_path / "network.bin").read_text() == "hours of work"
