"""The settings line for any Evennia game, and the defaults of the standalone game.

This runs while Django is still reading its settings, so it names code only by dotted path.
"""

from typing import Any

from django.conf import global_settings
from evennia import settings_default

from .web import settings as web_settings

Settings = dict[str, Any]

# Our subclasses of Evennia's classes. A game that has chosen a class of its own keeps it.
SUBCLASSES = {
    "EVENNIA_PORTAL_SERVICE_CLASS": "services.Portal",
    "EVENNIA_SERVER_SERVICE_CLASS": "services.Server",
    "AMP_SERVER_PROTOCOL_CLASS": "link.PortalEnd",
    "AMP_CLIENT_PROTOCOL_CLASS": "link.ServerEnd",
    "SERVER_SESSION_HANDLER_CLASS": "hang_ups.Sessions",
}
STANDALONE_SUBCLASSES = {
    "TELNET_PROTOCOL_CLASS": "clients.Telnet",
    "SERVER_SESSION_CLASS": "logins.session.Session",
}
# Ours builds on what the game had, which it finds in HSR_HOST_<setting>.
STANDALONE_WRAPPERS = {
    "CMDSET_UNLOGGEDIN": "logins.commands.UnloggedinCmdSet",
    "CMDSET_ACCOUNT": "logins.commands.AccountCmdSet",
    "CONNECTION_SCREEN_MODULE": "logins.welcome",
    "WEB_PLUGINS_MODULE": "proxy",
}
_SHORTEST = "django.core.validators.MinLengthValidator"


def install(settings: Settings) -> None:
    """Switch the plugin on. Call it with `globals()` as the last line of a game's settings."""
    if settings.get("HSR_INSTALLED"):
        return
    settings["HSR_INSTALLED"] = True
    settings.setdefault("HSR_STANDALONE", False)
    settings.setdefault("HSR_ERRAND_PORT", 0)
    settings.setdefault("HSR_WEBHOOK_HOSTS", [])
    settings.setdefault("HSR_WEBHOOK_TIMEOUT", 10)
    settings.setdefault("HSR_AWAY_SECONDS", 60)
    settings.setdefault("HSR_ADVENTURE_COPIES", 500)
    _append(settings, "HSR_ERRAND_PACKAGES", "evennia_hsr.server.rpc")
    _append(settings, "AT_SERVER_STARTSTOP_MODULE", "evennia_hsr.server.startstop")
    _append(settings, "INSTALLED_APPS", "evennia_hsr.world")
    _append(settings, "FILE_HELP_ENTRY_MODULES", "evennia_hsr.world.help_pages")
    _append(settings, "LOCK_FUNC_MODULES", "evennia_hsr.world.lockfuncs")

    _wrap(settings, "CMDSET_CHARACTER", "evennia_hsr.commands.cmdset.CharacterCmdSet")
    settings["HSR_OFFERS_MXP"] = settings["MXP_ENABLED"]
    if settings["HSR_STANDALONE"]:
        # Here the setting decides only the offer to telnet clients. With it off, Evennia would
        # also drop the browser's help links, and stop taking links out of what players type.
        settings["MXP_ENABLED"] = True
        for name, ours in STANDALONE_WRAPPERS.items():
            _wrap(settings, name, f"{__package__}.{ours}")
        # Just after Evennia's own, so that a game's module still has the last word.
        first, *rest = settings["INPUT_FUNC_MODULES"]
        settings["INPUT_FUNC_MODULES"] = [first, f"{__package__}.inputfuncs", *rest]
    _append(settings, "INPUT_FUNC_MODULES", f"{__package__}.typed_lines")
    web_settings.install(settings)
    settings.setdefault("HSR_EVENNIA_PAGES", True)
    settings.setdefault("CSRF_FAILURE_VIEW", global_settings.CSRF_FAILURE_VIEW)
    _wrap(settings, "CSRF_FAILURE_VIEW", f"{__package__}.web.forms.expired.csrf_failure")

    subclasses = SUBCLASSES | (STANDALONE_SUBCLASSES if settings["HSR_STANDALONE"] else {})
    for name, ours in subclasses.items():
        if settings[name] == getattr(settings_default, name):
            settings[name] = f"{__package__}.{ours}"
    _wrap(settings, "TELNET_PROTOCOL_CLASS", f"{__package__}.telnet.protocol.Telnet")


def standalone(settings: Settings, port: int = 4000, public: bool = False) -> None:
    """The defaults of a game made by `hsr init`. Its own settings follow, then `install`."""
    interface = "0.0.0.0" if public else "127.0.0.1"
    settings.update(
        HSR_STANDALONE=True,
        HSR_PUBLIC=public,
        GAME_SLOGAN="Hero System games, played by text",
        TELNET_PORTS=[port],
        WEBSERVER_PORTS=[(port + 1, port + 5)],
        WEBSOCKET_CLIENT_PORT=port + 2,
        SSL_PORTS=[port + 3],
        SSH_PORTS=[port + 4],
        AMP_HOST="127.0.0.1",
        AMP_PORT=port + 6,
        HSR_ERRAND_PORT=port + 7,
        TELNET_INTERFACES=[interface],
        WEBSERVER_INTERFACES=[interface],
        WEBSOCKET_CLIENT_INTERFACE=interface,
        SSL_INTERFACES=[interface],
        SSH_INTERFACES=[interface],
        HSR_STALLED_CLIENT_SECONDS=120,
        # Ours stands in for the first of Django's, and stores the same hashes.
        PASSWORD_HASHERS=[
            "evennia_hsr.server.logins.hasher.Hasher",
            *global_settings.PASSWORD_HASHERS[1:],
        ],
        AUTH_USERNAME_VALIDATORS=[
            *(each for each in settings["AUTH_USERNAME_VALIDATORS"] if each["NAME"] != _SHORTEST),
            {  # Evennia asks for 3, but Bo and Al are names.
                "NAME": _SHORTEST,
                "OPTIONS": {"limit_value": 2, "message": "A name needs at least 2 characters."},
            },
            {"NAME": "evennia_hsr.server.logins.characters.FitForACharacter"},
        ],
        BASE_CHARACTER_TYPECLASS="evennia_hsr.typeclasses.characters.HsrCharacter",
        BASE_ROOM_TYPECLASS="evennia_hsr.typeclasses.rooms.HsrRoom",
        COMMAND_PARSER="evennia_hsr.commands.matching.parse",
        IN_GAME_ERRORS=False,
        # A client that accepts MXP reads `<3` as the start of a tag.
        MXP_ENABLED=False,
        COMMAND_RATE_WARNING=(
            "You entered commands too fast, so the rest were not run. Wait a moment, and send "
            "them again. For a long pose, see help speech."
        ),
        # Several characters to an account, each playable from a browser and a client at once.
        MULTISESSION_MODE=3,
        MAX_NR_CHARACTERS=10,
        MAX_NR_SIMULTANEOUS_PUPPETS=10,
        # A table of friends shares one address, and arrives together.
        CREATION_THROTTLE_LIMIT=10,
        LOGIN_THROTTLE_LIMIT=10,
        MAX_CONNECTION_RATE=20,
    )
    durable_sqlite(settings)
    # Evennia's 40 MB would slowly fill with old entries, which the system caches in any case.
    settings["SQLITE3_PRAGMAS"] += ("PRAGMA cache_size=-4000",)


def durable_sqlite(settings: Settings) -> None:
    """Make each commit survive a power cut, and let a backup read while the game writes."""
    database = settings["DATABASES"]["default"]
    options = {
        # Without fullfsync, a commit on macOS gets no further than the disk's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        # A transaction that reads first would otherwise fail at once beside a second writer.
        "transaction_mode": "IMMEDIATE",
        # Seconds. The whole game waits with whoever waits for a lock.
        "timeout": 1,
    }
    settings["DATABASES"] = {
        **settings["DATABASES"],
        "default": {**database, "OPTIONS": {**database.get("OPTIONS", {}), **options}},
    }
    settings["SQLITE3_PRAGMAS"] = tuple(
        pragma for pragma in settings["SQLITE3_PRAGMAS"] if "synchronous" not in pragma
    )


def _wrap(settings: Settings, name: str, ours: str) -> None:
    theirs = settings[f"HSR_HOST_{name}"] = settings[name]
    settings[name] = ours
    if fallback := settings["CMDSET_FALLBACKS"].get(theirs):
        settings["CMDSET_FALLBACKS"] = {**settings["CMDSET_FALLBACKS"], ours: fallback}


def _append(settings: Settings, name: str, module: str) -> None:
    """Add to a setting that may be absent, one dotted path, or several."""
    present = settings.get(name) or []
    settings[name] = [*([present] if isinstance(present, str) else present), module]
