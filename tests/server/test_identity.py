"""Several people on several devices, against a model of who owns what."""

import random
from dataclasses import dataclass, field
from itertools import count

import pytest
from phones import PASSWORD, Phone, eventually, last_word
from serving import CHEAP_PASSWORDS

from twobad.server.people import removal

STEPS = 60


@pytest.fixture
def prelude():
    return CHEAP_PASSWORDS


@dataclass(eq=False)
class Someone:
    account: str | None = None
    password: str = PASSWORD
    recovery: str = ""
    banned: bool = False
    seats: dict = field(default_factory=dict)  # by table, the names that they sit under
    blocks: set = field(default_factory=set)


class Device(Phone):
    def __init__(self, server):
        super().__init__(server)
        self.guest, self.session, self.users, self.sockets = Someone(), None, set(), []

    @property
    def person(self):
        return self.session or self.guest


class World:
    def __init__(self, servers, engine, seed):
        self.servers, self.engine, self.dice = servers, engine, random.Random(seed)
        self.devices = [Device(servers[0]) for _ in range(4)]
        self.accounts, self.owners, self.names = [], {}, (f"p{n}" for n in count())

    @property
    def people(self):
        return {*self.accounts, *(device.guest for device in self.devices)}

    def is_refused(self, device):
        used = [other for other in self.devices if other is device or other.guest is device.person]
        return not device.person.account and any(user.banned for other in used for user in other.users)

    def cut_off(self, device):
        while device.sockets:
            assert last_word(device.sockets.pop()).startswith("server.")

    def become(self, device, person):
        self.cut_off(device)
        device.session = person
        device.users |= {person} - {None}

    def end_sessions(self, person):
        for device in self.devices:
            if device.session is person:
                self.become(device, None)

    def merge(self, guest, person):
        self.end_sessions(guest)
        for code, names in guest.seats.items():
            person.seats.setdefault(code, set()).update(names)
        person.blocks |= guest.blocks
        for other in self.people:
            other.blocks = {person if one is guest else one for one in other.blocks} - {other}
        self.owners = {code: person if one is guest else one for code, one in self.owners.items()}
        for device in self.devices:
            device.users = {person if one is guest else one for one in device.users}
            if device.guest is guest:
                if not device.session:
                    self.cut_off(device)
                device.guest = Someone()
                device.users.add(person)

    # Each of these is a step, or does nothing where it does not apply.

    def sign_up(self, device):
        answer = device.sign_up(name := next(self.names))
        if self.is_refused(device):
            assert answer["code"] == "server.banned-device"
            return
        self.accounts.append(person := Someone(name, recovery=answer["recovery"]))
        if not device.person.account:
            self.merge(device.person, person)
        self.become(device, person)

    def sign_in(self, device):
        if self.accounts:
            person = self.dice.choice(self.accounts)
            answer = device.sign_in(person.account, person.password)
            assert answer.get("code") == ("server.banned" if person.banned else None)
            if not person.banned:
                self.arrive(device, person, answer)

    def arrive(self, device, person, answer):
        self.become(device, person)
        assert answer.get("guest_has_played") or not (device.guest.seats or device.guest.blocks)
        if self.dice.random() < 0.4:
            device.call("session/guest")
            self.merge(device.guest, person)

    def link(self, device):
        other, person = self.dice.choice(self.devices), device.person
        if not self.is_refused(device) and other.guest is not person:
            answer = other.call("session/link", code=device.call("links", page="")["code"])
            self.arrive(other, person, answer)

    def sign_out(self, device):
        if device.session:
            if self.dice.random() < 0.5:
                device.sign_out()
            else:  # as a page does with no network, and then any request
                device.http.cookies.set("twobad_signed_out", "1")
                device.get("account")
                del device.http.cookies["twobad_signed_out"]
            self.become(device, None)

    def change_password(self, device):
        if (person := device.person).account:
            old, person.password = person.password, f"password {next(self.names)}"
            person.recovery = device.call("account/password", password=old, new_password=person.password)[
                "recovery"
            ]
            self.end_sessions(person)
            self.become(device, person)

    def recover(self, device):
        if able := [one for one in self.accounts if one.recovery]:
            person = self.dice.choice(able)
            person.recovery = device.call(
                "session/recovery", code=person.recovery, new_password=person.password
            )["recovery"]
            self.end_sessions(person)
            self.become(device, person)

    def delete(self, device):
        if (person := device.person).account:
            assert device.call("account", "DELETE", password=person.password) == {"account": None}
            self.accounts.remove(person)
            person.seats, person.blocks = {}, set()
            self.end_sessions(person)

    def ban(self, device):
        if not self.accounts:
            return
        person = next((one for one in self.accounts if one.banned), None) or self.dice.choice(self.accounts)
        person.banned = not person.banned
        removal.ban(self.engine, person.account, person.banned)
        if person.banned:
            person.seats, person.recovery = {}, ""
            self.end_sessions(person)
            for other in filter(self.is_refused, self.devices):
                self.cut_off(other)
            eventually(lambda: not self.count("seats WHERE eviction IS NOT NULL"))

    def count(self, rows):
        with self.engine.connect() as connection:
            return connection.exec_driver_sql(f"SELECT count(*) FROM {rows}").scalar()

    def host(self, device):
        if not self.is_refused(device):
            code = device.host(name := next(self.names))
            device.person.seats[code], self.owners[code] = {name}, device.person
            device.sockets.append(socket := device.visit(code))
            if self.dice.random() < 0.3:
                socket.send(type="fill")
                socket.send(type="start")
                assert socket.until(lambda state: state["deal"])["bigtwo"]["hand"]

    def sit(self, device):
        if not self.owners or self.is_refused(device):
            return
        code, person, name = self.dice.choice(list(self.owners)[-3:]), device.person, next(self.names)
        home = next((other for other in self.devices if other.guest is person), None)
        stands_for = {person, *(home.users if home else ())}
        socket, refusal = device.sit(code, name)
        device.sockets.append(socket)
        if self.owners[code] is not person and self.owners[code].blocks & stands_for:
            assert refusal == "table.locked"
        elif code in person.seats:
            assert refusal == "table.already-seated"
        elif refusal:
            assert refusal in ("table.full", "table.wait-for-deal")
        else:
            person.seats[code] = {name}

    def block(self, device):
        own = device.person
        others = sorted(self.people - {own}, key=lambda one: sorted(map(min, one.seats.values())))
        met = [(code, one) for one in others for code in own.seats if code in one.seats]
        if met and not self.is_refused(device):
            code, other = self.dice.choice(met)
            assert "blocks" in device.call("blocks", code=code, name=min(other.seats[code]))
            own.blocks.add(other)

    def check(self, device):
        device.url, person = self.dice.choice(self.servers).url, device.person
        assert (device.get("account").json()["account"] or {}).get("name") == person.account
        if self.is_refused(device):
            assert device.call("seats")["code"] == "server.banned-device" and not device.sockets
            return
        assert device.seats() == set(person.seats)
        assert len(device.call("blocked")["blocks"]) == len(person.blocks)
        for socket in device.sockets:  # nobody else's change has closed it
            socket.send(type="ping")
            while (message := socket.read())["type"] != "pong":
                assert message["type"] == "state"
        while len(device.sockets) > 2:
            device.sockets.pop(0).close()

    def look(self, device):
        if self.owners and not self.is_refused(device):
            code = self.dice.choice([*device.person.seats, *list(self.owners)[-3:]])
            device.sockets.append(socket := device.visit(code))
            state, own = socket.state, device.person.seats.get(code, {None})
            assert (None if state["you"] is None else state["chairs"][state["you"]]["name"]) in own
            assert code in device.person.seats or not state.get("bigtwo", {}).get("hand")
            assert code in device.person.seats or self.owners[code] is device.person or not state["host"]


def play(world, steps):
    weights = {"sign_up": 3, "sign_in": 3, "link": 2, "sign_out": 5, "change_password": 2, "recover": 1}
    weights |= {"delete": 1, "ban": 1, "host": 2, "sit": 8, "block": 4}
    for step in world.dice.choices(list(weights), list(weights.values()), k=steps):
        getattr(world, step)(device := world.dice.choice(world.devices))
        world.look(device)
        for device in world.devices:
            world.check(device)
    for device in world.devices:
        for socket in device.sockets:
            socket.close()


def test_nobody_gets_what_is_anothers_or_loses_what_is_theirs(servers, engine):
    play(World(servers, engine, seed=len(servers)), STEPS)
