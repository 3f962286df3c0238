"""`help`: our commands by task and with their plus, and each page in the reader's output mode.

The standalone game's `help` is ours. A host game keeps its own, but for lines that name our pages.
"""

import difflib
import re
import textwrap
from collections.abc import Iterable
from typing import Any

from evennia.accounts.models import AccountDB
from evennia.commands.default.help import CmdHelp
from evennia.utils.ansi import strip_ansi

from ..world.help_pages import CATEGORY, INDEX
from ..world.output import layout, reflow, sending
from .family import Family

_LONGEST_TOPIC = 60
_SUGGESTIONS = 5
_MEANINGS = 17  # the column where the index's lists start
_OUT_OF_CHARACTER = "You are out of character. Type ic before you use a command with a +."
_COMMAND = re.compile(r"(?<![\w/])\+[a-z][a-z-]*")
_ITEM = r"(?:(?<=  )|(?<=, ))({})(?=,|$)"  # a name, where it is a whole item of a list


def _names(entry: Any) -> list[str]:
    """The key of a command, topic or category, and then its aliases."""
    aliases: Any = getattr(entry, "aliases", [])
    aliases = aliases if isinstance(aliases, list | tuple) else aliases.all()
    return [name.lower() for name in (entry.key, *aliases)]


def _bare(name: str) -> str:
    return name.lstrip("+@") or name


def _fit(query: str, entry: Any) -> tuple[bool, bool, bool, bool, int, str] | None:
    """How well the query names the entry, the least being the best. None if it does not."""
    names = _names(entry)
    bare = [_bare(name) for name in names]
    if not any(name.startswith(_bare(query)) for name in bare):
        return None
    is_category = not hasattr(entry, "aliases")
    by_alias = not bare[0].startswith(_bare(query))
    is_partial = _bare(query) not in bare
    return is_partial, is_category, query not in names, by_alias, len(bare[0]), names[0]


def _text(entry: Any) -> str:
    return getattr(entry, "entrytext", None) or (hasattr(entry, "func") and entry.__doc__) or ""


def _row(title: str, names: Iterable[str]) -> str:
    lead = f"  {title}  ".ljust(_MEANINGS)
    listed = ", ".join(name.replace(" ", "\0") for name in sorted(names))  # a name stays whole
    wrapped = textwrap.fill(
        listed, layout.WIDTHS["wide"], initial_indent=lead, subsequent_indent=" " * _MEANINGS
    )
    return wrapped.replace("\0", " ")


class CmdHelpByTask(CmdHelp):
    """
    List the commands by task, or read about one.

    Usage:
      help                  every command that you may use, and the topics
      help <command>        such as help +attack; its first letters will do
      help <topic>          such as help quick start
      help <word>           the pages that mention it

    Example:
      help +attack
    """

    cmdset: Any
    session: Any

    @property
    def mode(self) -> str:
        return sending.mode_of(self.session) if self.session else "wide"

    def parse(self) -> None:
        super().parse()
        self.topic = self.topic[:_LONGEST_TOPIC]
        if self.topic.startswith("+"):  # a switch or an argument is on its command's page
            self.topic, self.subtopics = self.topic.split()[0], []

    @property
    def is_out_of_character(self) -> bool:
        return isinstance(self.caller, AccountDB)

    def collect_topics(self, caller: Any, mode: str = "list") -> Any:
        """Someone who has left their character may still read about its commands."""
        from .cmdset import families  # which imports this module

        commands, *topics = super().collect_topics(caller, mode)
        if self.is_out_of_character:
            commands = {key: family() for key, family in families().items()} | commands
        return commands, *topics

    def do_search(self, query: str, entries: list[Any], search_fields: Any = None) -> Any:
        """Evennia's own builds a search index for each query, while every other player waits."""
        fits = [(fit, entry) for entry in entries if (fit := _fit(query, entry))]
        if found := [entry for _, entry in sorted(fits, key=lambda each: each[0])]:
            others = found if _bare(query) not in map(_bare, _names(found[0])) else []
            return found[0], [entry.key for entry in others[: _SUGGESTIONS + 1]]
        keys = {_bare(entry.key): entry.key for entry in entries}
        close = [keys[name] for name in difflib.get_close_matches(_bare(query), keys, cutoff=0.7)]
        counts = sorted((-_text(entry).lower().count(query), entry.key) for entry in entries)
        mentions = [key for count, key in counts if count]
        return None, [*dict.fromkeys(close + mentions)][:_SUGGESTIONS] or [INDEX]

    def strip_cmd_prefix(self, key: str, all_keys: Any) -> str:
        return key if key.startswith("+") else super().strip_cmd_prefix(key, all_keys)

    def client_width(self) -> int:
        return min(super().client_width(), layout.WIDTHS["wide"])

    def format_help_index(
        self,
        cmd_help_dict: Any = None,
        db_help_dict: Any = None,
        title_lone_category: bool = False,
        click_topics: bool = True,
    ) -> str:
        """Our page of tasks, and then whatever else this reader may use, by category."""
        page = "" if title_lone_category else self._tasks()
        listed = {*_COMMAND.findall(page), *re.findall(_ITEM.format(r"\w+"), page, flags=re.M)}
        rows, names = [], set()
        for kind in (db_help_dict, cmd_help_dict):
            for category, keys in sorted(kind.items()):
                if keys := set(keys) - listed - {INDEX}:
                    is_ours = kind is db_help_dict and category == CATEGORY.lower()
                    rows.append(_row("Topics" if is_ours else category.title(), keys))
                    names |= keys
        page = "\n".join([page, "MORE" if page else "", *rows]).strip("\n")
        if self.is_out_of_character:
            page = f"{_OUT_OF_CHARACTER}\n\n{page}"
        title = self.topic if title_lone_category else "Hero System"
        return self._page(title, page, links=listed | names if click_topics else ())

    def format_help_entry(
        self,
        topic: Any = "",
        help_text: str = "",
        aliases: Any = None,
        suggested: Any = None,
        subtopics: Any = None,
        click_topics: bool = True,
    ) -> str:
        if topic == INDEX:
            page = self._renamed(help_text)
            return self._page(topic, page, links=_COMMAND.findall(page) if click_topics else ())
        if self.mode not in ("narrow", "spoken"):
            return super().format_help_entry(
                topic, help_text, aliases, suggested, subtopics, click_topics
            )
        parts = [textwrap.dedent(str(strip_ansi(help_text or ""))).strip("\n")]
        within = [f"{topic}/{each}" for each in subtopics or ()]
        for title, names in (("Also called", aliases), ("Within it", within), ("See", suggested)):
            if names:
                parts.append(f"{title}: {', '.join(names)}")
        return self._page(topic, "\n\n".join(parts))

    def msg_help(self, text: str, **kwargs: Any) -> None:
        """Only a wide screen is paged: the pager's own prompt is wider than a phone."""
        if self.mode == "spoken":
            self.msg(text=(text, {"type": "help"}), options=dict(sending.RAW))
        elif self.mode == "narrow":
            self.msg(text=(text, {"type": "help"}))
        else:
            super().msg_help(text, **kwargs)

    def _tasks(self) -> str:
        *_, topics = self.collect_topics(self.caller, mode="query")
        return self._renamed(topics[INDEX].entrytext) if INDEX in topics else ""

    def _renamed(self, page: str) -> str:
        """Where the host game has a `+where`, ours is `+hsr-where`."""
        keys = {type(each).key: each.key for each in self.cmdset if isinstance(each, Family)}
        return _COMMAND.sub(lambda found: keys.get(found[0], found[0]), page)

    def _page(self, topic: str | None, page: str, links: Iterable[str] = ()) -> str:
        """Plain text as the reader's mode shows it. Each name in `links` opens its own page."""
        page = f"{f'Help for {topic}' if topic else 'No help found'}\n\n{page.strip(chr(10))}"
        if self.mode == "spoken":
            return reflow.spoken(page)
        if self.mode == "narrow":
            page = reflow.narrow(page, layout.WIDTHS["narrow"])
        page = page.replace("|", "||")
        if names := "|".join(map(re.escape, sorted(set(links), key=len, reverse=True))):
            page = re.sub(_ITEM.format(names), r"|lchelp \1|lt\1|le", page, flags=re.M)
        return page


class CmdHelpPlus(CmdHelpByTask):
    """Claims `help +ooc`, `help hsr` and `help hsr <topic>`. The host's help gets the rest."""

    key = "help +"
    aliases = []
    auto_help = False

    def match(self, cmdname: str, include_prefixes: bool = True) -> Any:
        from .cmdset import families  # which imports this module

        words = cmdname.split() if cmdname.startswith("help ") else []
        named = words[1].partition("/")[0].replace("+hsr-", "+") if len(words) > 1 else ""
        if named == INDEX or (len(words) == 2 and named in families()):
            return cmdname[: cmdname.index(words[1], len("help")) + 1], self.key
        return None, None

    def parse(self) -> None:
        command: Any = self
        asked = (command.cmdname[-1] + command.args).lower().strip()
        command.args = asked.removeprefix(f"{INDEX} ")
        super().parse()


EVERYWHERE = (CmdHelpPlus,)
STANDALONE = (CmdHelpByTask,)
