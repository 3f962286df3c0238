"""What play pages build up from the changes sent to them, against panels made for each alone."""

import asyncio
import json
import time

import pytest

from bench.browsers import Browser
from tests.panel_changes import apply_changes

PATIENCE = 20  # seconds
AFRESH = """
    import json
    from evennia_hsr.server.web.play_page.panel import panel
    from evennia_hsr.world.output.sending import is_page

    pages = [s for s in evennia.SESSION_HANDLER.values() if is_page(s) and s.logged_in]
    result = json.dumps({s.account.key: panel(s) for s in pages})
"""
SET_SLICE = """
    from evennia_hsr.world import pacing

    result, pacing.SLICE = pacing.SLICE, {}
"""


class Page(Browser):
    """Keeps a panel as `play/main.js` does."""

    def __init__(self, name):
        super().__init__(name)
        self.panel, self.frames = {}, []

    def take_frames(self):
        text, self.heard = self.heard.decode(), b""
        while text:
            (name, args, _), end = json.JSONDecoder().raw_decode(text)
            self.frames.append((name, json.dumps(args)))
            text = text[end:]
            if name == "hsr_panel":
                self._change(**args[0])

    def _change(self, clock, fresh=False, news=None, changes=()):
        self.panel = ({} if fresh else self.panel) | (news or {})
        apply_changes(self.panel, changes)

    @property
    def last_news(self):
        return [args for name, args in self.frames if name == "hsr_panel"][-1]


class Audience:
    """Players who type by telnet, each with a page open too."""

    def __init__(self, server, realm):
        self.server, self.realm, self.pages = server, realm, {}

    async def open(self, name):
        self.realm.player(name)
        self.pages[name] = page = await Page.connect(self.server.port + 2, name)
        await page.log_in()
        await self.agree(f"{name} opened a page")

    async def play(self, script):
        for step in script.strip().splitlines():
            name, _, line = step.strip().partition("> ")
            typist = self.realm.player(name)
            typist.read()
            reply = typist.send(line)
            assert '"type": "error"' not in reply and "not available" not in reply, (step, reply)
            await self.agree(step)

    async def agree(self, step):
        deadline = time.monotonic() + PATIENCE
        while True:
            wanted = json.loads(self.server.python(AFRESH))
            await asyncio.sleep(0.001)
            for page in self.pages.values():
                page.take_frames()
            shown = {name: page.panel for name, page in self.pages.items()}
            if shown == wanted:
                return
            if time.monotonic() > deadline:
                assert shown == wanted, step

    async def shares(self, step, *names):
        """Their frames have one time on them only if they were sent as one."""
        usual = self.server.python(SET_SLICE.format(60))  # or a slow machine would split them
        try:
            await self.play("Ref> +enc/next")  # which brings together any that were split before
            before = self.pages[names[0]].last_news
            await self.play(step)
        finally:
            self.server.python(SET_SLICE.format(usual))
        (news,) = {self.pages[name].last_news for name in names}
        assert news != before, step


SET_UP = """
    Ref> +realm/set rules=hero6, reactions=on
    Ref> +sheet/set Ada=DEX 30, STUN 90, BODY 40
    Ref> +sheet/set Bo=STR 4321
    Ref> +power Ada/Ice Wall=barrier, PD 4, ED 4, BODY 6
    Ref> +power Cy/Blast=6d6, ranged, area
    Ref> +npc/many 3 thug=DEX 12, STUN 8765
    Ref> +npc/hidden sniper=DEX 11
    Ref> +npc ghost=DEX 9
    Ref> +enc/start Ada vs thug*, sniper
"""
IN_THE_OPEN = """
    Ref> +mark/secret thug 1=cursed
    Ref> +mark Bo=on fire
    Ref> +enc/next
    Ref> +hurt Cy=STUN 3
    Ref> +sheet/public Cy
    Ref> +hurt Cy=STUN 2
    Ref> +scenery/add north wall=brick
    Ref> +attack Ada
    Ref> +enc/next
    Ref> +undo
    Ref> +enc/next
    Ref> +condition thug 3=out
    Ref> +enc/timer 50m
    Ref> +enc/pause
    Ref> +enc/resume
    Ref> +enc/next
    Ref> +enc/next
    Ref> +clock/set Day 2, 10:00
    Ref> +enc/add Bo
    Ref> +enc/next
    Ref> +enc/remove Bo
    Ref> +build/rename thug 3=bruiser
    Ref> +enc/next
    Ref> +enc/remove bruiser
    Ref> +puppet/give thug 2=Di
    Ref> +enc/next
    Ref> +puppet/take thug 2
    Ref> +realm/referee Di
    Ref> +enc/next
    Ref> +realm/demote Di
    Cy> +realm/leave
    Ref> +enc/next
    Cy> +realm/join {realm}
    Ref> +map/new 12x6
    Ref> +map/wall E1:E6
    Ref> +map/put Ada=B2
    Ref> +map/put thug 1=J4
    Ref> +map/put sniper=J1
"""
OUT_OF_SIGHT = """
    Ref> +map/put Bo=C3
    Ref> +enc/next
    Ref> +realm/set fog=on
    Ref> +map/put thug 1=K5
    Ref> +enc/next
    Ref> +realm/set fog=off
    Ref> +power ghost/Cloak=invisibility, always on
    Ref> +enc/add ghost
    Ref> +condition ghost=prone
    Ref> +enc/next
    Ref> +npc/destroy ghost
    Ref> +enc/next
"""


@pytest.mark.once
def test_each_page_builds_up_the_panel_that_its_viewer_alone_would_get(server, realm):
    async def evening():
        people = Audience(server, realm)
        try:
            for name in ("Ref", "Ada", "Bo", "Cy", "Di"):
                realm.player(name).mode("json")
                await people.open(name)
            await people.play(SET_UP)
            await people.shares("Ref> +enc/next", "Bo", "Cy", "Di")
            await people.shares("Ref> +condition thug 1=prone", "Bo", "Cy", "Di")
            await people.play(IN_THE_OPEN.format(realm=realm.id))
            await people.open("Eve")
            await people.shares("Ref> +map/put thug 1=J5", "Bo", "Cy", "Di", "Eve")
            await people.play(OUT_OF_SIGHT)
            await people.shares("Ref> +condition thug 2=prone", "Cy", "Di", "Eve")
            await people.play("Ref> +enc/end")
        finally:
            for page in people.pages.values():
                page.close()
        return people.pages

    pages = asyncio.run(evening())
    secrets = ("sniper", "cursed", ": 8765", ": 4321")
    known = {name: " ".join(args for _, args in page.frames) for name, page in pages.items()}
    assert [secret for secret in secrets if secret in known["Ref"]] == list(secrets)
    assert [secret for secret in secrets if secret in known["Bo"]] == [": 4321"]
    for name in ("Ada", "Cy", "Eve"):
        assert [secret for secret in secrets if secret in known[name]] == []
