"""Our pages, in front of the game's own."""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.urls import include, path, re_path

from . import pages
from .account import passwords
from .between_games import home

_host = import_module(settings.HSR_HOST_ROOT_URLCONF)

urlpatterns = [path("hsr/", include(f"{__package__}.urls")), *_host.urlpatterns]
if settings.HSR_STANDALONE:
    urlpatterns[:0] = [
        path("", home.front),
        # Evennia's own pages would rename or delete a character, and show NPCs, with no checks.
        re_path(r"^(?:characters|channels)/", pages.missing),
        # Django's own would fail without email, and link to example.com with it.
        path("auth/password_reset/", passwords.forgot),
    ]
if not settings.HSR_EVENNIA_PAGES:
    # These load scripts from other hosts, which then act with the visitor's sign-in.
    stock = r"^(?:webclient|auth|help|tbi|characters|channels)(?:/|$)"
    urlpatterns.insert(0, re_path(stock, pages.missing))

    def handler404(request: pages.Request, exception: Exception) -> Any:
        return pages.missing(request)


def __getattr__(name: str) -> Any:
    """The game keeps its `handler404` and the like."""
    return getattr(_host, name)
