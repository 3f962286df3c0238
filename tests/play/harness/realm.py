"""A realm of a test's own, made with the commands that people use."""

import itertools

_numbers = itertools.count(1)


class Realm:
    def __init__(self, game, referee="Ref", title="Test Realm", realm_id=None):
        self.game, self.title = game, title
        self.id = realm_id or f"test{next(_numbers)}"
        self.people = {}
        admin = game.admin
        _must(admin, f"+realm/create {self.id}={title}", title)
        self.referee = self.player(referee)
        _must(admin, f"+realm/referee {referee}", referee)
        admin.send("+realm/leave")
        self.referee.read()

    def player(self, name, **options):
        """The player of that name, who is made and joins the realm when first asked for."""
        if name not in self.people:
            self.people[name] = self.game.player(name, **options)
            _must(self.people[name], f"+realm/join {self.id}", self.title)
            for person in self.people.values():
                if person.connected:
                    person.read()
        return self.people[name]

    def players(self, *names):
        return [self.player(name) for name in names]


def _must(client, line, wanted):
    reply = client.send(line)
    assert wanted in " ".join(reply.split()), f"{line} answered:\n{reply}"
