"""The heaviest commands and pages, each set up at its stated limit or at a tenth of it."""

import asyncio
import json
import sqlite3
import subprocess
import sys
import urllib.request
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from . import dungeon, fights
from .clients import Client
from .servers import Server

# What is measured, and how to set it off.
Burdens = AsyncIterator[tuple[str, Callable[[], Awaitable[object]]]]

_TOUGH = {"CON": 100, "BODY": 100_000, "STUN": 100_000, "END": 100_000}
_realms = count()


@dataclass
class Stage:
    """A referee, and how much of each limit they use."""

    server: Server
    referee: Client
    others: list[Client]
    share: float

    def of(self, limit: int) -> int:
        return max(1, round(limit * self.share))

    async def do(self, *lines: str) -> None:
        """Types lines, and waits until all have been answered."""
        for line in lines:
            self.referee.type(line)
        await self.referee.ask("+finish/", rb"\+finish/' is not")

    def typing(self, line: str, reply: bytes) -> Callable[[], Awaitable[object]]:
        return partial(self.referee.ask, line, reply)

    async def realm(self, *rooms: dict[str, Any]) -> str:
        """Makes a realm, and takes the referee there as a hero who acts first."""
        key, file = f"heavy{next(_realms)}", self.server.folder.path / "heavy.yaml"
        await self.do("+enc/end")
        if rooms:
            named = {f"Room {number}": room for number, room in enumerate(rooms)}
            head = {"format": "realm", "version": 2, "id": key, "title": key, "start": "Room 0"}
            file.write_text(json.dumps(head | {"rooms": named}))
            await self.hsr("realm", "import", self.server.folder.path, file)
        arrive = f"+realm/join {key}" if rooms else f"+realm/create {key}=Arena {key}"
        await self.do(arrive, "+realm/set rules=hero6", "+react none")
        await self.do(f"+sheet/set me={fights.TOUGH}, DEX 30, OCV 100")
        return key

    async def hsr(self, *arguments: object) -> None:
        command = [Path(sys.executable).with_name("hsr"), *map(str, arguments)]
        await asyncio.to_thread(subprocess.run, command, capture_output=True, check=True)

    async def fetch(self, path: str) -> None:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        url = f"http://127.0.0.1:{self.server.port + 1}/hsr/{path}"
        await asyncio.to_thread(lambda: opener.open(url).read())


async def _horde(stage: Stage, what: str, npcs: int, powers: int) -> Burdens:
    bolts = {f"Bolt {n}": f"{1 + n % 12}d6, ranged, END {1 + n % 5}" for n in range(powers)}
    await stage.realm({"npcs": [{"name": "thug", "stats": _TOUGH, "powers": bolts}]})
    await stage.do(*[f"+npc/copy thug={npcs - 1} thug"] * (npcs > 1), "+enc/start me vs thug*")
    for tactics in ("plain", "smart"):
        await stage.do(f"+npc/auto thug*={tactics}")
        yield f"+done, {what}, {tactics}", stage.typing("+done", rb"Your Phase")


def many_powers(stage: Stage) -> Burdens:
    return _horde(stage, "10 NPCs of 500 powers", 10, stage.of(500))


def many_with_many_powers(stage: Stage) -> Burdens:
    return _horde(stage, "80 NPCs of 500 powers", stage.of(80), 500)


def many_npcs(stage: Stage) -> Burdens:
    return _horde(stage, "98 NPCs", stage.of(98), 0)


async def solo(stage: Stage) -> Burdens:
    await stage.do("+enc/end", "+solo", "+enc/end", f"+npc/many {stage.of(91)} extra")
    yield "+npc/many 100", stage.typing(f"+npc/many {stage.of(100)} thug", rb"You make")
    yield "+solo again, after 191 NPCs", stage.typing("+solo", rb"begins")
    await stage.do("+enc/end")
    await asyncio.sleep(6 * stage.share)  # while those are deleted


async def autofire(stage: Stage) -> Burdens:
    await stage.realm()
    await stage.do(
        f"+npc/many {stage.of(20)} thug={fights.TOUGH}",
        "+realm/set reactions=off",
        "+power me/Gun=200d6, ranged, autofire 20, END 0",
        "+enc/start me vs thug*",
    )
    yield "200d6 Autofire at 20 targets", stage.typing("+attack thug*=Gun", rb" is up")


async def rooms(stage: Stage) -> Burdens:
    size = stage.of(500)
    await stage.realm(*({"exits": {"on": f"Room {(n + 1) % size}"}} for n in range(size)))
    yield "+build, 500 rooms", stage.typing("+build", f"Room {size - 1}".encode())


async def long_word(stage: Stage) -> Burdens:
    yield "help, a long word", stage.typing(f"help {'xq' * stage.of(2_900)}", rb"(?i)no help")


async def script(stage: Stage) -> Burdens:
    await stage.realm()
    lines = [f"+npc extra{number}=DCV 4" for number in range(stage.of(80))]
    yield "A script of 80 lines, sent at once", partial(stage.do, *lines)


async def record(stage: Stage) -> tuple[int, int]:
    """Records a log of 9,000 attacks. Gives its number, and a line near its end."""
    await stage.realm()
    await stage.do(f"+npc/many/auto 50 thug={fights.TOUGH}", "+cambot/on", "+enc/start me vs thug*")
    for _ in range(goes := stage.of(180)):
        await stage.referee.ask("+done", rb"Your Phase")
    await stage.referee.ask("+log/show", rb"Log [0-9]+:")
    return int((await stage.referee.expect(rb"Log ([0-9]+):"))[1]), 50 * goes


async def log(stage: Stage) -> Burdens:
    number, last = await record(stage)
    for line, reply in (
        (f"+log/show {number}=9999", rb"no page"),
        (f"+log/cut {last}", rb"You cut"),
        (f"+log/heading {last - 9}=Dawn", rb"heading"),
    ):
        yield f"{line.split()[0]}, 9,000 attacks", stage.typing(line, reply)
    yield "+undo 50, of 2,500 goes", stage.typing(f"+undo {stage.of(50)}", rb" is up")
    await stage.do(f"+log/publish {number}")
    yield "A published log's last page, first read", stage.typing("+log/show =9999", rb"no page")
    yield "That log as a file, from the web", partial(stage.fetch, f"logs/{number}.txt")


async def maps(stage: Stage) -> Burdens:
    side = round(200 * stage.share**0.5)
    await stage.realm()
    yield "+map/new 200x200", stage.typing(f"+map/new {side}x{side}", rb"map")
    key = await stage.realm()
    await stage.hsr("map", _maze(stage, side), "--into", stage.server.folder.path, "--realm", key)
    await stage.do("+realm/set fog=on", f"+npc/many/auto {stage.of(24)} thug={fights.TOUGH}")
    far = dungeon.Cell(side - 5, side - 5).name
    await stage.do("+map/put me=C3", f"+map/put thug*={far}")
    yield "+map, 200 by 200 cells", stage.typing("+map", rb"C3")
    yield "+enc/start there, in fog", stage.typing("+enc/start me vs thug*", rb"Your Phase")
    yield "The first search of that fog, by 24 NPCs", stage.typing("+done", rb"Your Phase")


def _maze(stage: Stage, side: int) -> Path:
    """Writes a map of rooms 4 cells wide, each with a gap in each wall: 15,000 segments at most."""
    walls = (
        ((line, along), (line, along + 1)) if upright else ((along, line), (along + 1, line))
        for line in range(4, side, 4)
        for along in range(side)
        for upright in (True, False)
        if along % 4 != 1 + line % 8 // 4
    )
    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": side, "y": side}}
    lines = [[{"x": x, "y": y} for x, y in wall] for wall in walls]
    file = stage.server.folder.path / "maze.uvtt"
    file.write_text(json.dumps({"format": 0.3, "resolution": size, "line_of_sight": lines}))
    return file


async def clock(stage: Stage) -> Burdens:
    await stage.realm()
    for room in range(stage.of(20)):
        await stage.do(f"+build/room/alone Ward {room}", f"+build/goto Ward {room}")
        await stage.do("+npc/many 99 patient", "+hurt patient*=5 STUN")
    yield "+clock/advance, 2,000 hurt", stage.typing("+clock/advance 1 day", rb"Time passes")
    yield "Taking that back", stage.typing("+undo", rb"(?i)back")


async def writing(stage: Stage) -> Burdens:
    await stage.realm()
    words = "word " * stage.of(700)
    to = ", ".join(other.name for other in stage.others[: stage.of(len(stage.others))])
    yield "+mail, to 30 players", stage.typing(f"+mail {to}=News/{words}", rb"You send")
    await stage.do("+bbadmin/create rumours")
    await stage.do(f"+bbpost rumours/Post 1={words}")
    await asyncio.to_thread(_copy_last_post, stage.server, stage.of(1_000) - 1)
    yield "+bbread, 1,000 posts", stage.typing("+bbread rumours", rb"Post ")


def _copy_last_post(server: Server, copies: int) -> None:
    """Writes to the database, since nobody may post so fast."""
    kept = "realm_id, board, author_id, author_name, at, last_reply, moderated, title, text"
    copy = f"""INSERT INTO hsr_post (number, {kept})
        SELECT number + 1, {kept} FROM hsr_post ORDER BY id DESC LIMIT 1"""
    with closing(sqlite3.connect(server.folder.path / "server" / "evennia.db3")) as database:
        database.executemany(copy, [()] * copies)
        database.execute("UPDATE hsr_post SET at = at - 86400")  # or the rate limit stops the next
        database.commit()


async def adventure(stage: Stage) -> Burdens:
    await stage.do("+enc/end", "+adventure/quit ledger")
    yield "+adventure/start", stage.typing("+adventure/start ledger", rb"\+roster|\+adventure/")


ALL: tuple[Callable[[Stage], Burdens], ...] = (
    *(many_powers, many_with_many_powers, many_npcs, solo, autofire, rooms, long_word),
    *(log, maps, clock, writing, adventure, script),
)
BY_NAME = {burden.__name__: burden for burden in ALL}
