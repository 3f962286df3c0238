import re
import time

import pytest
from evennia_hsr.world.models.between_games.notices import Tally
from evennia_hsr.world.models.realms import Letter
from evennia_hsr.world.notices import confirming, courier
from evennia_hsr.world.play_by_post import goes, posts

from tests.play.harness.far_ends import Chat, MailServer


@pytest.fixture
def empty_outbox(game_db):
    goes.start()
    posts.start()
    courier.forget_all()
    Tally.objects.all().delete()


@pytest.fixture
def smtp(empty_outbox, settings):
    server = MailServer()
    for name, value in server.settings.items():
        setattr(settings, name, value)
    yield server
    server.close()


@pytest.fixture
def chat(empty_outbox, settings):
    server = Chat()
    settings.HSR_WEBHOOK_HOSTS = [server.site]
    yield server
    server.close()


@pytest.fixture
def later():
    """Gives every letter that waits its next try now."""

    def later():
        while Letter.objects.filter(due__isnull=False).update(due=time.time()):
            waiting = Letter.objects.count()
            courier.deliver_due()
            if Letter.objects.count() >= waiting:
                return

    return later


@pytest.fixture
def subscribe(smtp):
    def subscribe(account):
        address = confirming.ask(account, f"{account.username}@example.org")
        courier.deliver_due()
        confirming.confirm(
            account, re.search(r"^\+notify/confirm (\w+)$", smtp.got.pop().text, re.M)[1]
        )
        return address

    return subscribe
