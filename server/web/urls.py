"""Everything under /hsr/."""

from django.urls import path, re_path
from django.views.generic import RedirectView

from . import accounts, pages, play

app_name = "hsr"
urlpatterns = [
    path("", RedirectView.as_view(pattern_name="hsr:play")),
    path("login/", accounts.sign_in, name="login"),
    path("signup/", accounts.sign_up, name="signup"),
    path("logout/", accounts.sign_out, name="logout"),
    path("play/", play.play, name="play"),
    path("play/ticket/", play.ticket, name="ticket"),
    path("realms/", pages.missing, name="realms"),
    path("logs/", pages.missing, name="logs"),
    path("odds/", pages.missing, name="odds"),
    re_path(r"/$", pages.missing),
]
