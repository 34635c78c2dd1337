import doctest
from pathlib import Path


def test_the_library_example_runs_as_written():
    text = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "README", None, 0))
    assert results.attempted > 5
    assert results.failed == 0
