"""Tells the web pages each visitor's address.

Evennia's portal passes requests on from 127.0.0.1, so its throttles and bans would take all
visitors for one, or believe any address that a visitor claimed.
"""

from typing import Any

from django.conf import settings
from evennia.utils.utils import mod_import
from twisted.web.resource import Resource

_host: Any = mod_import(settings.HSR_HOST_WEB_PLUGINS_MODULE)


class Forwarding(Resource):
    def __init__(self, root: Any) -> None:
        super().__init__()
        self.root = root

    def getChildWithDefault(self, path: bytes, request: Any) -> Any:
        # Evennia reads the list from its end, and passes over the addresses in UPSTREAM_IPS.
        claimed = request.requestHeaders.getRawHeaders("x-forwarded-for", [])
        chain = ", ".join([*claimed, request.getClientAddress().host])
        request.requestHeaders.setRawHeaders("x-forwarded-for", [chain])
        return self.root.getChildWithDefault(path, request)


def at_webproxy_root_creation(root: Any) -> Resource:
    hook = getattr(_host, "at_webproxy_root_creation", None)
    return Forwarding(hook(root) if hook else root)


def at_webserver_root_creation(root: Any) -> Any:
    return _host.at_webserver_root_creation(root) if _host else root
