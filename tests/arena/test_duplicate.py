import pytest

from twobad.arena.duplicate import Estimate, measure


def test_an_interval_is_students():
    assert Estimate.of([1, 3]) == Estimate(2, pytest.approx(12.706))
    assert Estimate.of([0, 2] * 5).margin == pytest.approx(2.262 / 3, rel=0.002)
    assert Estimate.of([0, 2] * 5000).margin == pytest.approx(0.0196, abs=0.00001)


def test_each_deal_is_one_sample_and_is_reported_as_progress():
    done = []
    number, constant = measure(lambda number: (number, 7), 25, workers=1, progress=done.append)
    assert (number.mean, constant, sum(done)) == (12, Estimate(7, 0), 25)


@pytest.mark.parametrize(("deals", "workers"), [(1, 1), (-5, 1), (2.5, 1), (10, 0)])
def test_too_few_deals_or_workers_are_refused(deals, workers):
    with pytest.raises(ValueError, match="at least"):
        measure(lambda number: (0,), deals, workers=workers)
