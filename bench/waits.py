"""How long one player's command keeps the others waiting, and what watchers and logs cost."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from itertools import product
from statistics import median

from . import burdens, fights
from .browsers import Browser
from .burdens import Burdens, Stage
from .clients import Client
from .figures import Figure, Figures, Size
from .populate import name_of
from .servers import Server, serving

_PAUSE = 0.005  # seconds between a bystander's attacks
_READINGS = 2  # of each cost
_WATCHERS = 60


async def _timed(work: Callable[[], Awaitable[object]]) -> float:
    start = time.perf_counter()
    await work()
    return 1000 * (time.perf_counter() - start)


async def _longest_wait(duel: fights.Fight, work: Callable[[], Awaitable[object]]) -> float:
    """Gives the milliseconds of the duel's slowest reply during the work."""
    working, replies = asyncio.create_task(_timed(work)), []
    await asyncio.sleep(0.001)  # so that the work arrives first
    while not (replies and working.done()):
        replies.append(await duel.attack())
        await asyncio.sleep(_PAUSE)
    await working
    return 1000 * max(replies)


async def _costs(burden: Callable[[Stage], Burdens], stage: Stage) -> dict[str, tuple[float, ...]]:
    """Gives each work's quickest time at its full size and at a tenth.

    No duel goes on, as long work gives way to one more often than short work does.
    """
    times: dict[str, tuple[list[float], list[float]]] = {}
    for _, side in product(range(_READINGS), (1, 0)):
        async for what, work in burden(replace(stage, share=stage.share / 10**side)):
            times.setdefault(what, ([], []))[side].append(await _timed(work))
    return {what: tuple(map(min, sides)) for what, sides in times.items()}


async def waits(size: Size) -> Figures:
    """A bystander's longest wait during the heaviest commands, and how their cost grows."""
    readers = round(30 * size.limits)
    async with serving("standalone", 2 + readers) as server:
        (duel,) = await fights.duels(server, await server.players(2))
        others = [Client(name_of(2 + number)) for number in range(readers)]
        stage = Stage(server, await server.log_in("admin"), others, size.limits)
        ordinary = 1000 * median(await duel.play(size.samples))
        for burden in (burdens.BY_NAME[name] for name in size.cases or burdens.BY_NAME):
            waited = {what: await _longest_wait(duel, work) async for what, work in burden(stage)}
            for what, (took, usual) in (await _costs(burden, stage)).items():
                yield Figure(f"Longest wait: {what}", waited[what], "ms", ordinary, at_most=20)
                yield Figure("Its time, against a tenth of it", took, "ms", usual, at_most=12)


async def pages(size: Size) -> Figures:
    """A late page of a long log, against the first."""
    async with serving("standalone", 0) as server:
        stage = Stage(server, await server.log_in("admin"), [], size.limits)
        number, lines = await burdens.record(stage)
        for view, reader in (("draft", "its referee"), ("preview", "the public, read again")):
            times: dict[int, list[float]] = {1: [], max(2, lines // 200): []}
            for _ in range(1 + 2 * size.laps):
                for page, taken in times.items():
                    line = f"+log/{view} {number}={page}"
                    taken.append(await stage.referee.ask(line, rb"For more"))
            first, late = (1000 * median(taken[view == "preview" :]) for taken in times.values())
            measure = f"A late page of a log of {lines:,} attacks, for {reader}"
            yield Figure(measure, late, "ms", first, at_most=1.5)


async def _browser(server: Server, name: str) -> Browser:
    server.clients.append(browser := await Browser.connect(server.port + 2, name))
    await browser.log_in()
    return browser


async def _watched(referee: Client, watchers: Sequence[Client]) -> Client:
    await fights.new_realm(referee, watchers)
    await referee.ask(f"+npc/many 4 thug={fights.TOUGH}", rb"You make")
    await referee.ask("+enc/start thug*", rb" is up")
    return referee


async def watchers(size: Size) -> Figures:
    """An action with 60 browsers watching, against 60 telnet clients."""
    count = min(_WATCHERS, size.clients)
    async with serving("standalone", count) as drawn, serving("standalone", count) as plain:
        browsers = await asyncio.gather(*(_browser(drawn, name_of(n)) for n in range(count)))
        rooms = [(drawn, browsers), (plain, await plain.players(count))]
        referees = [await _watched(await s.log_in("admin"), them) for s, them in rooms]
        for line, reply in (("+roll 3d6", rb"rolls"), ("+enc/next", rb" is up")):
            cpu, before, each = [0.0, 0.0], sum(b.received for b in browsers), size.samples // 10
            for _ in range(size.laps):
                for index, (server, them) in enumerate(rooms):
                    start = server.cpu()
                    for _ in range(each):
                        them[-1].heard = b""
                        await referees[index].ask(line, reply)
                        await them[-1].expect(reply)
                        await asyncio.sleep(0.03)  # or the panels of several would be one
                    cpu[index] += 1000 * (server.cpu() - start) / (size.laps * each)
            measure = f"Server CPU for {line.split()[0]}, {count} browsers against {count} telnet"
            yield Figure(measure, cpu[0], "ms", cpu[1], at_most=2)
            sent = (sum(b.received for b in browsers) - before) / (size.laps * each)
            yield Figure("Sent to those browsers", sent / 1000, "KB")
