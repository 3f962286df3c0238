"""The rules use no Django, so their tests go without the fixtures that pytest-django gives to all.

Setting those up takes longer than most of these tests do.
"""

DJANGOS_OWN = ("_dj_", "_django_", "_live_server_", "_template_string_")


def pytest_itemcollected(item):
    item.fixturenames[:] = [name for name in item.fixturenames if not name.startswith(DJANGOS_OWN)]
