"""A fight whose every step can be foreseen, for tests of what survives."""

FULL = 900
STATS = f"OCV 30, DCV 3, PD 0, REC 0, CON 99, STUN {FULL}, BODY {FULL}, END {FULL}"


class Duel:
    """Two who cannot miss, and who each TURN attack in the order first, first, second, second.

    A Strike at STR 10 costs 1 END and does 2d6 STUN, and with REC 0 nothing comes back.
    """

    def __init__(self, referee, first, second):
        self.referee, self.fighters = referee, (first, second)
        self.attacks = 0

    @classmethod
    def start(cls, realm, names=("Ada", "Bob")):
        duel = cls(realm.referee, *realm.players(*names))
        duel.order("+realm/set naturals=off")
        for name, agility in zip(names, (90, 40), strict=True):
            duel.order(f"+sheet/set {name}={STATS}, Agility {agility}")
        duel.order(f"+enc/start {names[0]} vs {names[1]}")
        for fighter in duel.fighters:
            fighter.mode("json")
        return duel

    def order(self, line):
        replies = self.referee.json(line)
        assert replies, line
        assert "error" not in [reply["type"] for reply in replies], replies
        return replies

    def pair(self):
        """Who is up, and their target."""
        return self.fighters if self.attacks % 4 < 2 else self.fighters[::-1]

    def try_attack(self):
        attacker, target = self.pair()
        replies = attacker.json(f"+attack {target.name}")
        self.attacks += any(reply["type"] == "attack" for reply in replies)
        return replies

    def attack(self, times=1):
        for _ in range(times):
            replies = self.try_attack()
            assert "damage" in [reply["type"] for reply in replies], replies

    def now(self):
        return {each.name: self.order(f"+sheet {each.name}")[0]["now"] for each in self.fighters}

    def standing(self):
        return self.order("+enc")[0], self.now()

    def check_schedule(self):
        [encounter] = self.order("+enc")
        assert (encounter["turn"], encounter["up"]) == (self.attacks // 4 + 1, self.pair()[0].name)

    def moved_to(self, game):
        """The same people in a copy of the game."""
        names = [client.name for client in (self.referee, *self.fighters)]
        return Duel.rejoin(game, names, self.attacks)

    @classmethod
    def rejoin(cls, game, names, attacks):
        duel = cls(*(game.connect() for _ in names))
        for client, name in zip((duel.referee, *duel.fighters), names, strict=True):
            client.log_in(name)
        duel.attacks = attacks
        return duel
