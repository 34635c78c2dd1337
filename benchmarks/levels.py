"""Whether the coach gives a bot its own level: `python benchmarks/levels.py wrong|apart GAME DEALS`.

`wrong` has each level play each level at every table. `apart` has each play Normal at the default table.
"""

import sys
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from pupils import LEVELS, rules_out, studies

from twobad import analysis, bigtwo

SEED = 20270102
TABLES = {
    "bigtwo": [{"rules": name} for name in bigtwo.PRESETS],
    "badugi": [
        {"players": players, "betting": it} for players in (6, 2) for it in ("limit", "pot", "half-pot")
    ],
}


def main(measure, game, deals):
    cases = list(product(TABLES[game], LEVELS, LEVELS))
    if measure == "apart":
        cases = [(TABLES[game][0], pupil, "normal") for pupil in LEVELS[:3]]
    wrong = 0
    for number, (table, pupil, rival) in enumerate(cases):
        seeds = range(SEED + number * deals, SEED + (number + 1) * deals)
        found = analysis.progress(list(studies(game, table, pupil, rival, seeds)))
        wrong += rules_out(found, pupil)
        said = {key: found[key] for key in ("like", "above", "below", "in_order")}
        print(*table.values(), pupil, "against", rival, said, "WRONG" * rules_out(found, pupil), flush=True)
    print(f"The pupil's own level was ruled out in {wrong} of {len(cases)} cases")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
