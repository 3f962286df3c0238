"""A newcomer builds a hero, and never touches the mouse."""

import pytest
from playwright.sync_api import expect

from tests.play.browser.pages.test_tour import inspect

pytestmark = pytest.mark.once

NAME_OF_FOCUSED = """() => {
    const it = document.activeElement;
    return (it.labels?.[0] ?? it).textContent.trim();
}"""


class Keys:
    def __init__(self, tab):
        self.page, self.press = tab.page, tab.page.keyboard.press

    def to(self, name, key="Tab"):
        for _ in range(120):
            if self.page.evaluate(NAME_OF_FOCUSED) == name:
                return
            self.press(key)
        pytest.fail(f"{key} never reaches {name}.")

    def type(self, name, text, key="Tab"):
        self.to(name, key)
        self.page.keyboard.type(text)

    def enter(self):
        with self.page.expect_navigation():
            self.press("Enter")

    def pick(self, link, words):
        self.to(link)
        self.enter()
        self.type("Find", words)
        self.enter()


def test_a_hero_is_built_by_keyboard_alone(new_realm, new_tab):
    realm = new_realm(title="Harbor Nights")
    ref = realm.referee
    realm.players("Ada")
    ref.send("+realm/set rules=hero6")
    ref.send("+realm/set campaign=superheroic")
    tab = new_tab().sign_in("Ada", f"/hsr/realms/{realm.id}/")
    keys, tally = Keys(tab), tab.page.locator("#tally")
    keys.to("Build your character")
    keys.enter()
    keys.type("DEX", "18")
    keys.type("SPD", "5")
    expect(tally).to_contain_text("46 spent")  # 8 x 2, and 3 x 10
    keys.enter()

    keys.to("Add a power")
    keys.enter()
    inspect(tab, "builder-catalogue")
    keys.type("Find", "blast")
    keys.enter()
    keys.type("Name", "Arc Bolt")
    keys.to("Dice (d6)")
    for _ in range(4):
        keys.press("ArrowUp")
    expect(tally).to_contain_text("60 Active 6 END")
    for modifier in ("Armor Piercing", "Focus", "Beam"):
        keys.type("Add an advantage or a limitation", modifier)
        keys.press("Tab")
        keys.press("Enter")
        expect(tab.page.get_by_role("group", name=modifier)).to_be_visible()
    keys.to("Remove Beam")
    keys.press("Enter")
    expect(tab.page.get_by_role("group", name="Beam")).to_have_count(0)
    expect(tally).to_contain_text("37 points")  # 60 x 1 1/4, halved
    expect(tab.page.locator("#quote")).to_contain_text("(75 Active Points); OAF (-1)")
    inspect(tab, "builder-purchase")
    keys.to("Save")
    keys.enter()
    tab.says("Arc Bolt is added, at 37 points.")

    keys.pick("Add a power", "multipower")
    keys.type("Name", "Storm")
    keys.enter()
    keys.pick("Add to it: Storm", "flight")
    keys.type("Metres", "40")
    keys.enter()
    keys.pick("Add a skill", "stealth")
    keys.to("Save")
    keys.enter()
    keys.pick("Add a complication", "hunted")
    keys.type("By whom", "the Syndicate")
    keys.enter()
    keys.type("What it is", "Static Field: Resistant Protection (10 PD/10 ED)")
    expect(tab.page.locator("#line-quote")).to_contain_text("30 points")
    keys.to("Add it")
    keys.enter()
    expect(tally).to_contain_text("170 spent")  # 46 + 37 + 50 + 4 + 3 + 30
    expect(tally).to_contain_text("165 left of 335")  # 400, less 65 of complications not taken
    inspect(tab, "builder")
    keys.to("Submit")
    keys.enter()
    tab.says("It is submitted.")
    assert "/build/" in ref.send("+sheet/build Ada")
    assert "Arc Bolt" in ref.send("+sheet/review Ada")

    keys.to("The sheet")
    keys.enter()
    inspect(tab, "builder-sheet")
    tab.page.evaluate("addEventListener('beforeprint', () => (document.title = 'Printing'))")
    keys.to("Print")
    keys.press("Enter")
    expect(tab.page).to_have_title("Printing")
    tab.page.emulate_media(media="print")
    expect(tab.page.get_by_role("button", name="Print")).to_be_hidden()
    for words in ("Stealth", "13-", "Flight 40m", "the Syndicate"):
        tab.says(words)
