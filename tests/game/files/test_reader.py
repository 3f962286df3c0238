import codecs

import pytest
from evennia_hsr.game.files.reader import SIZE, read_document, read_yaml
from evennia_hsr.game.files.text import decode
from evennia_hsr.game.files.writer import write_document
from evennia_hsr.game.refusal import Refusal
from hypothesis import example, given, settings
from hypothesis import strategies as st

TEXT = "name: Zo\u00eb \u2019s\nage: 3\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_text_is_the_same_however_it_was_saved(mark, encoding, ending):
    assert decode(mark + TEXT.replace("\n", ending).encode(encoding)) == TEXT


def test_scalars_stay_as_typed():
    rooms = read_yaml(b"No: 12:30\n010: null\n").entries()
    assert [(k.text(), v.text()) for k, v in rooms] == [("No", "12:30"), ("010", "null")]


def test_keys_take_any_case_and_absent_ones_give_defaults():
    fields = read_yaml(b"Help_Wanted: YES\n").fields("help wanted", "players", "rooms")
    assert fields["help wanted"].flag() is True
    assert (fields["players"].number(4), fields["rooms"].items()) == (4, [])


def test_yaml_pasted_from_a_chat_or_a_web_page_keeps_its_meaning_and_its_lines():
    rooms = read_yaml("```yaml\nrooms:\n\u00a0\u00a0a:\u00a0b\n```\n".encode()).fields("rooms")
    assert [(k.text(), v.text(), v.line) for k, v in rooms["rooms"].entries()] == [("a", "b", 3)]


def test_own_keys_win_over_merged_ones():
    top = read_yaml(b"a: &a {x: 1, y: 2}\nb:\n  <<: *a\n  Y: 3\n").fields("a", "b")
    assert {k: v.number() for k, v in top["b"].fields("x", "y").items()} == {"x": 1, "y": 3}


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 9)
)
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "empty"),
        (b"# nothing\n", "nothing in it"),
        (b"PK\x03\x04", "zip"),
        (TEXT.encode("utf-16")[:-1], "cut short"),
        (b"#" * (SIZE + 1), "4 MB"),
        (b"just words", "no realm file"),
        (b"title: a\nTitle: b\n", 'Line 2: "Title" is already on line 1'),
        (b"\ntitel: a\n", "Line 2: .* Did you mean title"),
        (b"size: 2\n", '"title:" is missing'),
        (b"title: a\nsize: two\n", 'Line 2: size should be a whole number, not "two"'),
        (b"title: a\nsize: 1.000\n", "Line 2: size should be a whole number"),
        (b"title: !!python/object/apply:os.getcwd []\n", "Line 1: Tags"),
        (b"title:\n\tx: 1\n", "Line 2: .* tab"),
        (b"title: a: b\n", "Line 1: .* quotes"),
        (b"size: 1\ntitle: 'a\n\n", "Line 2: .* cut short"),
        (b"title: a\x1b[31m\n", "Line 1: .* U\\+001B"),
        (b"title: a\n---\ntitle: b\n", "Line 3: A second document"),
        (b"title: &a [*a]\n", "Line 1: No &a"),
        (b"title: " + b"[" * 5000, "20 levels"),
        (TOWER.encode(), "20 levels"),
        (LAUGHS.encode(), "Line 6: .* aliases"),
        (b"format: sheet\n", "should be realm"),
        (b"version: 2\n", "Upgrade"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_name_the_line_and_the_cause(data, says):
    with pytest.raises(Refusal, match=says):
        read_document(data, "realm", 1).fields("size", required=("title",))["size"].number(0)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.text(
        st.characters(exclude_categories=["Cs"]) | st.sampled_from("\n\t :#'\"-\u00a0\x85\ufeff")
    )
)
@example("Note:\u00a0this")
def test_any_text_survives_writing_and_reading(text):
    written = write_document("realm", 1, {"desc": text, "list": [text]}).encode()
    fields = read_document(written, "realm", 1).fields("desc", "list")
    assert fields["desc"].text() == fields["list"].items()[0].text() == text
