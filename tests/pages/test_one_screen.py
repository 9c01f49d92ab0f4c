"""Several people at one screen in the Play tab, who must not see each other's tiles."""

import json
import random
import re
from collections import Counter
from functools import partial
from urllib.parse import parse_qs

import pytest

from tests.pages.browser import button, expect, hold, opened, release, said, tab_to
from tests.pages.games import fix_the_seed, give_up_the_turn, play_the_hint, rack, start_game, turns
from tests.server import wait_for

# Every state that the page passes through, hidden parts too, however short a time it lasts.
WATCH = """
window.seen = [];
window.look = () => seen.push([
  ...["play-view", "curl"].map((id) => document.getElementById(id)?.textContent),
  ...[...document.querySelectorAll("#play-view :is(input, circle)")].map((e) => e.outerHTML),
].join(" "));
new MutationObserver(look).observe(document, { subtree: true, childList: true });
"""
SEED = 2718281828


@pytest.fixture
def page(browser, server):
    with opened(browser, server, "#view=play", before=partial(fix_the_seed, seed=SEED)) as page:
        expect(rack(page)).to_have_count(7)
        yield page


def test_undo_says_whose_turn_it_takes_back_and_hides_every_rack(page):
    start_game(page, 0, 0)
    button(page, "Player 1: show my tiles").click()
    give_up_the_turn(page)
    button(page, "Player 2: show my tiles").click()
    expect(rack(page)).to_have_count(7)
    held = hold(page, "**/game")
    button(page, "Undo Player 1's turn").click()
    expect(rack(page)).to_have_count(0)
    release(page, held)
    expect(button(page, "Player 1: show my tiles")).to_be_visible()
    expect(said(page)).to_have_text("Player 1's turn was undone.")
    expect(rack(page)).to_have_count(0)


def test_whoever_is_out_after_a_challenge_is_named_and_marked(page):
    start_game(page, 0, 0, 0, rule="triple")
    button(page, "Player 1: show my tiles").click()
    play_the_hint(page)
    button(page, "Challenge the last play").click()
    told = "Player 2 challenged, and the play stood. Player 2 is out of the game."
    expect(said(page)).to_have_text(told)
    page.reload()
    expect(page.locator("#play-tally dd").nth(1)).to_have_text("0 out")
    expect(button(page, "Player 3: show my tiles")).to_be_visible()
    button(page, "Undo Player 2's challenge").click()
    expect(page.locator("#play-tally dd").nth(1)).to_have_text("0")
    expect(turns(page)).to_have_count(1)


def test_the_focus_is_handed_on_when_its_button_goes(page):
    start_game(page, 0, 0)
    expect(button(page, "Player 1: show my tiles")).to_be_visible()
    tab_to(page, page.locator("#reveal")).press("Enter")
    expect(page.locator("#play-board input")).to_be_focused()
    tab_to(page, button(page, "Pass")).press("Enter")
    tab_to(page, button(page, "Yes, pass")).press("Enter")
    expect(page.locator("#handover")).to_be_focused()
    tab_to(page, button(page, "Undo Player 1's turn")).press("Enter")
    expect(page.locator("#handover")).to_be_focused()


class Table:
    """Follows the stored game through the library, and so knows what the page must not tell."""

    def __init__(self, page, tilerack, chance):
        self.page, self.tilerack, self.chance = page, tilerack, chance
        self.state, self.asked = None, None

    def stored(self):
        kept = parse_qs(self.page.evaluate("localStorage.getItem('tilerack-play')"))
        return self.tilerack.game(game=json.loads(kept["game"][0]))

    def follow(self):
        """Waits for the game to change, and for its bots."""

        def settled():
            state = self.stored()
            is_bots = state["game"]["players"][state["to_move"]].startswith("Bot")
            is_new = not self.state or state["game"] != self.state["game"]
            return is_new and (state["over"] or not is_bots) and state

        before, self.state = self.state, wait_for(settled)
        if self.state["over"]:
            return
        expect(turns(self.page)).to_have_count(len(self.state["game"]["turns"]))
        if before and not before["over"]:
            self.check(self.state, before)  # Whoever had asked saw their tiles until now.
        is_a_failed_challenge = (self.state["last"] or {}).get("type") == "challenge"
        has_grown = before and len(self.state["game"]["turns"]) > len(before["game"]["turns"])
        if not (is_a_failed_challenge and has_grown and self.state["to_move"] == self.asked):
            self.asked = None
        self.page.evaluate("seen.length = 0")

    def check(self, *states):
        """The last of the states is the one in which a player may have asked."""
        allowed = "" if self.asked is None else states[-1]["racks"][self.asked]
        secrets = {str(SEED)}
        for state in states:
            held = [*state["racks"], *(turn.get("rack", "") for turn in state["game"]["turns"])]
            secrets |= {tiles for tiles in held if len(tiles) > 4 and tiles not in allowed}
        for text in self.page.evaluate("look(), seen.splice(0)"):
            assert not [secret for secret in secrets if secret in text]
            assert not re.search(r"exchanged [A-Z?]", text)

    def check_the_screen(self):
        page, state = self.page, self.state
        if self.asked is None:
            name = state["game"]["players"][state["to_move"]]
            expect(button(page, f"{name}: show my tiles")).to_be_visible()
            assert not page.locator("#play-rack *, #exchanged *, #play-board .new").count()
            told = page.locator("#play-view .messages").text_content()
            assert not re.search(
                r"Hint|You have no|(?<!played )\b(\d+[A-Z]|[A-Z]\d+) \S+ for", told
            )
        self.check(state)

    def ask(self):
        self.page.locator("#reveal").click()
        self.asked = self.state["to_move"]
        held = self.state["racks"][self.asked]
        expect(self.page.locator("#play-rack > *")).to_have_count(len(held))
        assert not Counter(rack(self.page).all_text_contents()) - Counter(held)

    def reload(self):
        self.page.reload()
        self.asked = None

    def hint(self):
        button(self.page, "Hint").click()
        expect(said(self.page)).to_contain_text("Hint")

    def press(self, name):
        self.page.locator(name).click()
        self.follow()

    def play(self):
        play_the_hint(self.page)
        self.follow()

    def phony(self):
        """The hint with two of its tiles swapped, which seldom makes words."""
        self.hint()
        laid = self.page.locator("#play-board .new")
        if laid.count() > 1:
            ends = [
                (e.get_attribute("data-square"), e.text_content()) for e in (laid.first, laid.last)
            ]
            for key, (name, _) in ("Delete", ends[0]), (ends[0][1], ends[1]), (ends[1][1], ends[0]):
                self.page.locator(f"#play-board [data-square={name}]").dispatch_event("click")
                self.page.keyboard.press(key)
            self.press("#submit")

    def exchange(self):
        button(self.page, "Exchange").click()
        self.page.locator("#exchanged input").first.check()
        self.press("#exchange-these")

    def step(self):
        state, is_asked = self.state, self.asked is not None
        people = [not name.startswith("Bot") for name in state["game"]["players"]]
        can_undo = any(a and b is not None for a, b in zip(people, state["undo_to"], strict=True))
        deeds = {
            "ask": (self.ask, 12 * (not is_asked)),
            "reload": (self.reload, 1),
            "undo": (partial(self.press, "#take-back"), 1.2 * can_undo),
            "challenge": (partial(self.press, "#challenge"), 3 * state["can_challenge"]),
            "hint": (self.hint, is_asked),
            "play": (self.play, 9 * is_asked),
            "phony": (self.phony, 2 * is_asked),
            "exchange": (self.exchange, 2 * (is_asked and state["can_exchange"])),
        }
        [name] = self.chance.choices([*deeds], [weight for _, weight in deeds.values()])
        deeds[name][0]()
        return name

    def undo_the_ending(self):
        """The review tells every rack, as it may once the game is over. None may stay behind."""
        expect(self.page.locator("#reveal:visible, #verdicts button").first).to_be_visible()
        if self.page.locator("#reveal").is_visible():
            assert "kept" not in self.page.locator("#turns").text_content()
            self.page.locator("#reveal").click()
        self.page.locator("#verdicts button").last.click()
        expect(self.page.locator("#verdict")).to_contain_text("held")
        self.press("#take-back")


def test_no_rack_is_told_before_its_owner_asks(browser, server, tilerack):
    def prepare(page):
        fix_the_seed(page, SEED)
        page.add_init_script(WATCH)

    done = Counter()
    for levels, rule in ((0, 0), "five_point"), ((0, 6, 0), "double"), ((0, 0, 0, 0), "triple"):
        with opened(browser, server, "#view=play", before=prepare) as page:
            expect(rack(page)).to_have_count(7)
            start_game(page, *levels, rule=rule, ruleset="wwf-11")
            expect(page.locator("#reveal")).to_be_visible()
            table = Table(page, tilerack, random.Random(rule))
            table.follow()
            for _ in range(45):
                table.check_the_screen()
                done[table.step()] += 1
                if table.state["over"]:
                    table.undo_the_ending()
                    table.check_the_screen()
                    done["ending"] += 1
                    break
    assert len(done) == 9, done
