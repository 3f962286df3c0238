"""Everything under /hsr/."""

from django.urls import path, re_path

from . import odds, pages
from .account import accounts, notify, passwords
from .between_games import home
from .between_games import urls as between_games
from .builder import views as builder
from .characters import campaign, sheet_history, sheets
from .log_pages import log_editor, logs
from .play_page import views
from .realms import (
    directory,
    encounters,
    governing,
    map_upload,
    realm,
    realm_files,
    rooms,
    roster,
    simulator,
)

_BUILDER = "realms/<key>/sheets/<int:who>/build/"

app_name = "hsr"
urlpatterns = [
    path("", home.front),
    path("login/", accounts.sign_in, name="login"),
    path("signup/", accounts.sign_up, name="signup"),
    path("logout/", accounts.sign_out, name="logout"),
    path("account/", passwords.account, name="account"),
    path("notify/", notify.notify, name="notify"),
    path("notify/stop/<int:number>/<token>/", notify.stop, name="notify_stop"),
    path("forgot/", passwords.forgot, name="forgot"),
    path("reset/<int:number>/<token>/", passwords.reset, name="reset"),
    path("play/", views.play, name="play"),
    path("play/ticket/", views.ticket, name="ticket"),
    path("realms/", directory.directory, name="realms"),
    path("realms/<key>/", realm.realm, name="realm"),
    path("realms/<key>/members/", governing.roster, name="members"),
    path("realms/<key>/approvals/", campaign.queue, name="approvals"),
    path("realms/<key>/roster/", roster.cards, name="roster"),
    path("realms/<key>/roster/entry/", roster.entry, name="roster_entry"),
    path("realms/<key>/encounters/", encounters.encounters, name="encounters"),
    path("realms/<key>/simulator/", simulator.simulator, name="simulator"),
    path("realms/<key>/options/", governing.options, name="options"),
    path("realms/<key>/file/", realm_files.realm_file, name="realm_file"),
    path("realms/<key>/realm.yaml", realm_files.export, name="export"),
    path("realms/<key>/rooms/<int:number>/", rooms.room, name="room"),
    path("realms/<key>/rooms/<int:number>/map/", map_upload.upload, name="map_upload"),
    path("realms/<key>/rooms/<int:number>/map.webp", map_upload.picture, name="map_picture"),
    path("realms/<key>/rooms/<int:number>/<int:part>/", rooms.part, name="part"),
    path("realms/<key>/upload/", sheets.upload, name="upload"),
    path("realms/<key>/sheets/<int:who>/", sheets.sheet, name="sheet"),
    path("realms/<key>/sheets/<int:who>/history/", sheet_history.history, name="sheet_history"),
    path("realms/<key>/sheets/<int:who>/points/", campaign.points, name="points"),
    path("realms/<key>/sheets/<int:who>.yaml", sheets.sheet_file, name="sheet_file"),
    path("realms/<key>/build/", builder.own, name="builder_own"),
    path(_BUILDER, builder.overview, name="builder"),
    path(f"{_BUILDER}edit/", builder.edit, name="builder_edit"),
    path(f"{_BUILDER}<slug:slug>/", builder.shelves, name="builder_shelves"),
    path(f"{_BUILDER}<slug:slug>/<kind>/", builder.new, name="builder_new"),
    path("logs/", logs.shelf, name="logs"),
    path("logs/<int:number>/", logs.story, name="log"),
    path("logs/<int:number>.<form>", logs.log_file, name="log_file"),
    path("logs/<int:number>/edit/", log_editor.editor, name="edit_log"),
    path("odds/", odds.odds, name="odds"),
    *between_games.urlpatterns,
    re_path(r"^.+/$", pages.missing),
]
