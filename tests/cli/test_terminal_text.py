import json
import re

from typer.testing import CliRunner

from twobad import badugi
from twobad.analysis import histories
from twobad.cli import app


def test_nothing_in_a_history_or_its_files_name_is_obeyed_by_the_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("TWOBAD_HOME", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "200")
    game = badugi.Game.deal([200, 200], seed=7)
    game.play("fold")
    text = histories.to_phh(game.record(1), names=["NAME", "Bo"])
    name = json.dumps("\x1b]0;title\x07\x9b2J\u202eAnn\nfake")
    (tmp_path / "hands").mkdir()
    (tmp_path / "hands/good.phh").write_text(re.sub("[\"']NAME[\"']", lambda _: name, text))
    (tmp_path / "hands/bad.phh").write_text(text.replace("p2 f", "p2 \\u001b]0;x\\u0007").replace("'", '"'))
    (tmp_path / "hands/empty\x9b.txt").touch()
    for words in (["import", str(tmp_path / "hands")], ["report"]):
        shown = CliRunner().invoke(app, words, color=True).output
        assert "?]0;title??2J?Ann?fake" in shown
        assert all(letter.isprintable() or letter == "\n" for letter in shown)
