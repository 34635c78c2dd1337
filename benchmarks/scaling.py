"""Every command and the main public calls, on an input and on one ten times as large, as a Markdown table.

Run `python benchmarks/scaling.py [WORD]`, where WORD picks the rows that have it. Times are of the processor,
with one worker, and a command's include its start. It fails if a row takes over MOST_RATIO times as long.
"""

import copy
import re
import shlex
import subprocess
import sys
import tempfile
import time
import timeit
from functools import cache, partial
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import gymnasium
import processes
import psutil
import routes
import typer.main
from phones import EVENT, Phone
from serving import CHEAP_PASSWORDS, QUICK_CLOCKS, Server

import twobad
import twobad.analysis.bigtwo
import twobad.envs
from twobad import analysis, badugi, bigtwo, bots, fast, openspiel
from twobad.analysis import histories
from twobad.cli import app
from twobad.fast import badugi as fast_badugi
from twobad.fast import bigtwo as fast_bigtwo
from twobad.server.db import schema
from twobad.server.db.database import open_database

MOST_RATIO = 13  # ten, and room for noise
ALONE = "--seed 1 --workers 1"
# The name, the rest of the command, the smaller size and its unit.
COMMANDS = [
    ("--version", "", None, ""),
    ("chart", "", None, ""),
    ("site", "site", None, ""),
    ("arena bigtwo", f"master expert --deals {{n}} --save games.jsonl --luck-free {ALONE}", 10, "deals"),
    ("arena badugi", f"master expert --deals {{n}} --players 6 --betting pot {ALONE}", 50, "deals"),
    (
        "arena badugi --exploit",
        f"master --players 2 --nodes {{n}} --hands {{n}} --deals 100 {ALONE}",
        10_000,
        "hands",
    ),
    ("arena round-robin", f"bigtwo easy normal greedy random --mixed --deals {{n}} {ALONE}", 50, "deals"),
    ("selfplay bigtwo", f"master --games {{n}} --decisions --out set {ALONE}", 1500, "games"),
    ("selfplay badugi", f"master --players 6 --games {{n}} --decisions --out set {ALONE}", 1500, "games"),
    ("train bigtwo", "--rules taiwan --games {n} --threads 1", 2000, "games"),
    ("train badugi", "--players 3 --betting pot --games {n}", 1000, "games"),
    ("advise bigtwo", "'Ks Kh 9d 5c 4d' --counts 5,3,6,4 --playouts {n} --seed 1", 20, "play-outs"),
    ("advise badugi", "'Ac 2d 3h Ks' --betting pot --playouts {n} --seed 1", 50, "play-outs"),
    ("equity", "'Ac 2d 3h' random 75x+ --samples {n}", 20_000, "samples"),
    ("bench", "bigtwo --seconds {n}", 0.05, "seconds each"),
    ("import", "{hands}", 500, "hands"),
    ("report", "--workers 1", 500, "hands"),
    ("imports", "", 500, "hands"),
    ("heroes", "", 500, "hands"),
    ("prizes", "", 500, "hands"),
    ("show", "hands.phhs --number 1", 500, "hands"),
    ("play bigtwo", "--seed 1", 5, "deals"),
    ("play badugi", "--seed 1", 5, "deals"),
    ("join", "{link} --bot expert --deals {n}", 5, "deals"),
    ("serve", "--port 0", routes.ACCOUNTS, "accounts"),
    ("backup", "copy.db", routes.ACCOUNTS, "accounts"),
    ("reset-password", "p2", routes.ACCOUNTS, "accounts"),
    ("admin tables", "", routes.ACCOUNTS, "accounts"),
    ("admin events", "", routes.ACCOUNTS, "accounts"),
    ("admin reports", "", routes.ACCOUNTS, "accounts"),
    ("admin clubs", "", routes.ACCOUNTS, "accounts"),
    ("admin appoint", "{club} Last", routes.ACCOUNTS, "accounts"),
    ("admin rename", "p3 Three", routes.ACCOUNTS, "accounts"),
    ("admin ban", "Last", routes.ACCOUNTS, "accounts"),
    ("admin close", "{table}", routes.ACCOUNTS, "accounts"),
    ("admin end", "{event}", routes.ACCOUNTS, "accounts"),
]
SCRATCH = tempfile.TemporaryDirectory()


def start(arguments, home, **pipes):
    return processes.start(["-m", "twobad", *shlex.split(arguments)], home, **pipes)


def seconds_of(process):
    return processes.cost_of(process).seconds


def time_command(name, rest, size, unit):
    home, values = Path(tempfile.mkdtemp(dir=SCRATCH.name)), {"n": size}
    if unit == "accounts":
        home, values = crowded_home(size)
    if name in ("import", "report", "imports", "heroes", "prizes", "show"):
        (home / "hands.phhs").write_bytes(hand_histories(size))
        values["hands"] = "hands.phhs"
        if name != "import":
            seconds_of(start("import hands.phhs", home))
    if name == "join":
        return time_join(rest, size, home)
    command = f"{name} {rest.format(**values)}"
    if name.startswith("play"):
        return time_play(command, size, home)
    return time_start(command, home) if name == "serve" else seconds_of(start(command, home))


@cache
def crowded_home(accounts):
    """The database of `routes.py`, with a table and a report for every hundred accounts."""
    home = Path(tempfile.mkdtemp(dir=SCRATCH.name))
    with Server(home, prelude=CHEAP_PASSWORDS, **routes.UNLIMITED) as server:
        (phone := Phone(server)).sign_up("Last")
        event, host = phone.call("events", **EVENT)["code"], Phone(server)
        club = phone.call("clubs", name="Last", title="Club", settings={"game": "bigtwo"}, approves=False)[
            "code"
        ]
        tables = [host.host("Host") for _ in range(accounts // 100)]
    (file,) = home.glob("*.sqlite3")
    routes.fill(engine := open_database(f"sqlite:///{file}"), event, accounts // routes.ACCOUNTS)
    report = {
        "player": "account 1",
        "time": time.time(),
        "reporter_name": "Last",
        "name": "p",
        "reason": "name",
    }
    with engine.begin() as connection:
        rows = [report | {"reported": f"account {n + 2}", "code": code} for n, code in enumerate(tables)]
        connection.execute(schema.reports.insert(), rows)
    engine.dispose()
    return home, {"event": event, "club": club, "table": tables[0]}


def time_start(command, home):
    with start(command, home, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert "localhost" in server.stdout.readline()
        seconds = sum(psutil.Process(server.pid).cpu_times()[:2])
        server.terminate()
        return seconds


def time_play(command, deals, home):
    """It follows the hints. The last request for one in each deal also answers "Deal again?"."""
    session = start(command, home, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    for line in session.stdout:
        if hint := re.search("Hint: (.*)", line):
            print(hint[1], "hint", sep="\n", file=session.stdin, flush=True)
        elif deal := re.search(r"Deal (\d+)", line):
            print("hint" if int(deal[1]) <= deals else "quit", file=session.stdin, flush=True)
    return seconds_of(session)


def time_join(rest, deals, home):
    with Server(home, prelude=QUICK_CLOCKS) as server:
        code = (phone := Phone(server)).host("Host", seats=2, deals=0)
        (host := phone.visit(code)).send(type="stand")
        bot = start(f"join {rest.format(link=f'{server.url}#/t/{code}', n=deals)}", home)
        host.until(lambda state: any(chair["name"].startswith("Bot") for chair in state["chairs"]))
        host.send(type="fill")
        host.send(type="start")
        host.until(lambda state: state["deal"])
        host.close()
        return seconds_of(bot)


@cache
def played(game, count):
    """So many finished games of easy bots."""
    bot, games = bots.load(f"{game.__name__.removeprefix('twobad.')}/easy", 1), []
    for seed in range(count):
        games.append(one := game.Game.deal(seed=seed))
        while not one.over:
            one.play(bot.act(one.view(one.turn)))
    return games


def hand_histories(count):
    hands = [histories.to_phh(game.record(0), names=list("ABCDEF")) for game in played(badugi, count)]
    return "\n".join([f"[{number}]\n{hand}" for number, hand in enumerate(hands, 1)]).encode()


def position(game, moves):
    """A deal after so many moves: Big Two's smallest sets, or a war of the least raises."""
    one = bigtwo.Game.deal(seed=1) if game is bigtwo else badugi.Game.deal([10**4] * 3, (1, 2), "pot", seed=1)
    for _ in range(moves):
        legal = one.legal_moves()
        one.play(legal[2] if game is badugi else min(legal, key=lambda move: move.size or 6))
    return one


def calls_on_a_position(game, moves):
    name, one = game.__name__.removeprefix("twobad."), position(game, moves)
    view, own, tools = one.view(one.turn), one.record(one.turn), getattr(analysis, name)
    batch = getattr(fast, name).Batch
    return {
        "Game.copy": one.copy,
        "copy.deepcopy": partial(copy.deepcopy, one),
        "Game.record": one.record,
        "replay": partial(twobad.replay, one.record()),
        "sample": partial(twobad.sample, view, 1),
        "sample(likely=True)": partial(twobad.sample, view, 1, likely=True),
        "complete": partial(tools.complete, own, seed=1),
        "review": partial(tools.review, own, one.turn),
        "advise": partial(analysis.advise, view, seed=1, playouts=10),
        "Master.act": partial(bots.load(f"{name}/master", 1).act, view),
        "Batch.from_games": partial(batch.from_games, [one] * 10, threads=1),
        "openspiel.state_for": partial(openspiel.state_for, view, 1),
    }


def play_out(kernels, size):
    batch, master = kernels.Batch(size, seed=1, threads=1), kernels.BatchMaster()
    while not batch.over.all():
        choices = master.act(batch)
        batch.step(*choices if kernels is fast_badugi else [choices])


def step_environments(name, size):
    tables = gymnasium.make_vec(f"twobad/{name}-v0", size)
    info = tables.reset(seed=1)[1]
    for _ in range(20):
        info = tables.step(info["action_mask"].argmax(1))[-1]


def calls():
    """Each one's name, smaller size and unit, and a function from a size to the call."""
    for game, moves in ((bigtwo, 4), (badugi, 15)):
        for name in calls_on_a_position(game, moves):
            make = partial(lambda game, name, size: calls_on_a_position(game, size)[name], game, name)
            yield f"{game.__name__.removeprefix('twobad.')}: {name}", moves, "moves", make
    for name, kernels in (("BigTwo", fast_bigtwo), ("Badugi", fast_badugi)):
        yield f"{name.lower()}: BatchMaster", 300, "games", partial(partial, play_out, kernels)
        yield f"{name.lower()}: make_vec", 300, "tables", partial(partial, step_environments, name)
    yield "bigtwo: random_games", 10**4, "games", partial(partial, fast_bigtwo.random_games, threads=1)
    yield "progress", 10, "games", lambda size: partial(analysis.progress, studies(size))
    yield "histories.read", 100, "hands", lambda size: partial(histories.read, hand_histories(size))


def studies(count):
    return [analysis.bigtwo.study(game.record(), 0) for game in played(bigtwo, count)]


def time_call(call):
    timer = timeit.Timer(call, timer=time.process_time)
    timer.timeit(1)
    number, seconds = timer.autorange()
    return median([seconds, *timer.repeat(2, number)]) / number


def every_command(group, above=""):
    for name, command in group.commands.items():
        yield from every_command(command, f"{name} ") if hasattr(command, "commands") else [above + name]


def text_of(seconds):
    unit, size = ("s", 1) if seconds >= 0.995 else ("ms", 1e-3) if seconds >= 0.995e-3 else ("µs", 1e-6)
    return f"{float(f'{seconds / size:.2g}'):g} {unit}"


def show(name, size, unit, measure):
    """Prints a row, and gives its ratio."""
    times = [measure(size * factor) for factor in (1, 10)] if size else [measure(None)]
    texts = list(map(text_of, times))
    cells = [f"{size:,} {unit}", *texts, f"{times[1] / times[0]:.1f}"] if size else ["", *texts, "", ""]
    print(f"| {name} | {' | '.join(cells)} |", flush=True)
    return times[-1] / times[0]


if __name__ == "__main__":
    names, word, ratios = [name for name, *_ in COMMANDS], "".join(sys.argv[1:]), {}
    for command in every_command(typer.main.get_command(app)):
        assert any(name.startswith(command) for name in names), f"`twobad {command}` has no row"
    print("| Command or call | Input | Time | With ten times the input | Ratio |\n|---|---|---|---|---|")
    for name, rest, size, unit in [row for row in COMMANDS if word in f"twobad {row[0]}"]:
        measure = partial(time_command, name, rest, unit=unit)
        if name.startswith(("arena", "selfplay", "train", "equity", "bench")):
            measure(size)  # it compiles the kernels
        ratios[name] = show(f"`twobad {name}`", size, unit, measure)
    for name, size, unit, make in [row for row in calls() if word in row[0]]:
        label = (
            re.sub(r"([^ ]+)$", r"`\1`", name).replace("bigtwo:", "Big Two:").replace("badugi:", "Badugi:")
        )
        ratios[name] = show(label, size, unit, lambda size, make=make: time_call(make(size)))
    if worst := [name for name, ratio in ratios.items() if ratio > MOST_RATIO]:
        sys.exit(f"These grow faster than their input: {', '.join(worst)}")
