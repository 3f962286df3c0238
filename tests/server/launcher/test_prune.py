"""`hsr prune`, on a game that is running and on one that is stopped."""

from tests.server.duel import Duel


def test_it_says_before_it_removes_and_play_goes_on(server, realm):
    duel = Duel.start(realm)
    duel.order("+cambot/on")
    duel.attack(2)
    for line in ("+cambot/off", "+enc/end", "+enc/start Ada vs Bob"):
        duel.order(line)
    log = duel.order("+log/list")[0]["logs"][0]["log"]
    shown, duel.attacks = duel.order(f"+log/show {log}"), 0
    duel.attack()

    def prune(*options):
        return server.hsr("prune", server.path, "--days", "0", *options).stdout

    said = prune()
    assert said.startswith("Would remove") and "add --yes" in said
    [ours] = (line for line in said.splitlines() if line.startswith(f"  {realm.id}: "))
    assert ours in prune("--yes").splitlines()
    assert duel.order(f"+log/show {log}") == shown
    duel.order("+undo")
    duel.attacks = 0
    duel.attack(2)
    duel.check_schedule()
    server.stop()
    try:
        assert f"  {realm.id}: " not in prune()
    finally:
        server.start()
