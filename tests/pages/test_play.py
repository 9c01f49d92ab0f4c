"""The Play tab."""

import re

import pytest

from tests.pages.browser import (
    PHONE,
    button,
    double_click,
    expect,
    fail,
    hold,
    is_firefox,
    is_too_wide,
    opened,
    release,
    run_curl,
    said,
    save,
    square,
    tab_to,
    tap,
    type_at,
)
from tests.pages.games import (
    fix_the_seed,
    give_up_the_turn,
    open_record,
    play_the_hint,
    rack,
    record_of,
    start_game,
    turns,
)
from tests.server import wait_for


@pytest.fixture
def page(browser, server):
    with opened(browser, server, "#view=play", before=fix_the_seed) as page:
        expect(rack(page)).to_have_count(7)
        yield page


def take_the_hint(page):
    before = turns(page).count()
    play_the_hint(page)
    expect(turns(page).nth(before + 1).or_(page.locator("#outcome:visible")).first).to_be_attached()


def test_a_word_is_typed_played_kept_and_undone(page, tilerack):
    held = rack(page).all_text_contents()
    word = tilerack.words(letters="".join(held).replace("?", ""), sort="-length")["words"][0][
        "word"
    ]
    type_at(page, "H8", word.lower())
    page.reload()
    expect(said(page)).to_contain_text(f"8H {word} for")
    expect(rack(page)).to_have_count(7 - len(word))
    assert run_curl(page)["last"]["word"] == word
    button(page, "Play").dblclick()
    expect(turns(page)).to_have_count(2)
    type_at(page, "H8", "Delete")
    page.reload()
    expect(square(page, "H8")).to_have_text(word[0])
    button(page, "Undo my turn").click()
    expect(rack(page)).to_have_text(held)
    expect(turns(page)).to_have_count(0)


def test_an_illegal_play_says_why_and_stays_to_be_mended(page):
    lacking = next(x for x in "ZQXJ" if x not in rack(page).all_text_contents())
    type_at(page, "A1", lacking * 3)
    expect(said(page, "error")).to_contain_text(f"no {lacking} left")
    button(page, "Recall").click()
    for _ in range(2):
        rack(page).filter(has_not_text="?").first.click()
    button(page, "Play").click()
    expect(said(page, "error")).to_contain_text("must cover H8")
    expect(page.locator("#play-board .new")).to_have_count(2)


def test_an_exchange_a_pass_and_another_level(page):
    start_game(page, 0, 1)
    expect(page.locator("#play-tally")).to_contain_text("Bot 1")
    first = rack(page).first.text_content()
    button(page, "Exchange").click()
    page.locator("#exchanged input").first.check()
    button(page, "Exchange these").click()
    expect(turns(page)).to_have_count(2)
    give_up_the_turn(page)
    expect(turns(page)).to_contain_text(["Bot 1", "passed", "Bot 1", f"exchanged {first}"])


def test_a_whole_game_ends_in_a_review_and_is_saved_and_opened(page, downloads, tilerack, tmp_path):
    while not page.locator("#review").is_visible():
        take_the_hint(page)
    expect(page.locator("#graph svg")).to_be_visible()
    expect(page.locator("#outcome")).to_contain_text(
        re.compile(r"went out.* left.* For those tiles")
    )
    expect(turns(page).filter(has_text="gained the leftover tiles")).to_be_visible()
    reviewed = run_curl(page)["turns"]
    expect(page.locator("#graph circle")).to_have_count(len(reviewed))
    page.locator("#verdicts button").nth(1).click()
    expect(page.locator("#verdict")).to_contain_text(f"Bot 4 held {reviewed[1]['rack']}")
    first = str(reviewed[0]["played"]["score"])
    expect(page.locator("#play-tally dd").nth(0)).to_have_text(first)
    page.locator("#verdicts button").nth(1).click()

    gcg = save(button(page, "Save as GCG"), downloads)
    scores = [str(score) for score in tilerack.game(gcg=gcg)["scores"]]
    expect(page.locator("#play-tally dd")).to_have_text([*scores, "0"])

    button(page, "New game").click()
    button(page, "Start").click()
    expect(turns(page)).to_have_count(0)
    other = re.sub(".*#(character-encoding|tilerack-).*\n", "", gcg).replace("Bot 4", "<b>Zoë</b>")
    (tmp_path / "other.gcg").write_bytes(f"#lexicon NWL20\n{other}".encode("latin-1"))
    page.locator("#record-file").set_input_files(tmp_path / "other.gcg")
    expect(page.locator("#play-tally")).to_contain_text("<b>Zoë</b>")
    expect(page.locator("#graph circle")).to_have_count(len(reviewed))
    page.reload()
    expect(page.locator("#review")).to_contain_text("reviewed with modern")
    button(page, "Back to my game").click()
    expect(rack(page)).to_have_count(7)


@pytest.mark.parametrize("next_step", ["reload", "Try again", "Save as GCG", "a bad record"])
def test_the_bot_moves_after_a_failure(page, next_step):
    fail(page, "**/game", times=3, after=1)
    give_up_the_turn(page)
    expect(button(page, "Try again")).to_be_visible()
    if next_step == "reload":
        page.reload()
    elif next_step == "a bad record":
        record = {"name": "bad.gcg", "mimeType": "text/plain", "buffer": b">what"}
        page.locator("#record-file").set_input_files(record)
        expect(said(page, "error")).not_to_contain_text("cannot be reached")
        button(page, "Try again").click()
    else:
        button(page, next_step).click()
    expect(turns(page)).to_have_count(2)


def test_a_new_game_comes_whatever_is_done_while_it_is_dealt(page):
    held = hold(page, "**/game")
    start_game(page, 0, 2)
    expect(said(page)).to_contain_text("Dealing")
    rack(page).filter(has_not_text="?").first.click()
    expect(rack(page)).to_have_count(6)
    release(page, held)
    expect(page.locator("#play-tally")).to_contain_text("Bot 2")
    expect(rack(page)).to_have_count(7)


def test_a_double_click_lays_one_tile(page):
    double_click(rack(page).filter(has_not_text="?").first, delay=100)
    expect(page.locator("#play-board .new")).to_have_count(1)


def test_two_windows_share_the_one_game(page):
    other = page.context.new_page()
    other.goto(page.url)
    expect(rack(other)).to_have_count(7)
    give_up_the_turn(page)
    expect(turns(other)).to_have_count(2)
    rack(page).filter(has_not_text="?").first.click()
    expect(rack(other)).to_have_count(6)
    other.close()
    with page.expect_request("**/game"):
        page.keyboard.press("Enter")


@pytest.mark.parametrize("way_out", ["Cancel", "Exchange these"])
def test_tiles_are_laid_after_the_exchange_dialog(page, way_out):
    button(page, "Exchange").click()
    page.locator("#exchanged input").first.check()
    button(page, way_out).click()
    expect(turns(page)).to_have_count(0 if way_out == "Cancel" else 2)
    letter = rack(page).filter(has_not_text="?").first.text_content()
    type_at(page, "A1", letter.lower())
    expect(square(page, "A1")).to_have_text(letter)


def test_people_at_one_screen_see_only_their_own_racks_and_may_challenge(page):
    start_game(page, 0, 0, 3, rule="double")
    expect(page.locator("#play-tally dt")).to_have_text(["Player 1", "Player 2", "Bot 3", "Bag"])
    expect(rack(page)).to_have_count(0)
    expect(page.locator("#curl")).not_to_contain_text("seed")
    button(page, "Player 1: show my tiles").click()
    for _ in range(5):
        rack(page).filter(has_not_text="?").last.click()
    button(page, "Play").click()
    expect(button(page, "Player 2: show my tiles")).to_be_visible()
    expect(rack(page)).to_have_count(0)
    expect(page.locator("#play-board .tile")).to_have_count(5)
    button(page, "Challenge the last play").click()
    expect(said(page)).to_contain_text("Player 1 took the play back")
    expect(page.locator("#play-board .tile")).to_have_count(0)


def test_a_game_is_played_in_another_language(page):
    start_game(page, 0, 1, wordlist="spanish")
    expect(page.locator("#curl")).to_contain_text("classic-es")
    give_up_the_turn(page)
    expect(turns(page)).to_have_count(2)


def test_an_unfinished_game_is_saved_opened_and_played_on(page, downloads):
    take_the_hint(page)
    held = rack(page).all_text_contents()
    gcg = save(button(page, "Save as GCG"), downloads)
    start_game(page, 0, 1)
    expect(turns(page)).to_have_count(0)
    open_record(page, gcg)
    button(page, "Play on").click()
    expect(rack(page)).to_have_text(held)
    take_the_hint(page)
    expect(turns(page)).to_have_count(4)


def test_tiles_show_their_values(page, tilerack):
    tile = rack(page).filter(has_not_text="?").first
    value = str(tilerack.word(word=tile.text_content())["score"])
    expect(tile).to_have_attribute("data-value", value)
    tile.click()
    expect(square(page, "H8")).to_have_attribute("data-value", value)


def test_typing_while_the_bot_thinks_is_kept(page):
    held = hold(page, "**/game", after=1)
    give_up_the_turn(page)
    expect(said(page)).to_contain_text("thinking")
    letter = rack(page).filter(has_not_text="?").first.text_content()
    type_at(page, "A1", letter.lower())
    release(page, held)
    expect(turns(page)).to_have_count(2)
    expect(square(page, "A1")).to_have_text(letter)


def test_an_exchange_that_the_bag_cannot_take_is_refused_beforehand(page, tilerack):
    answer = tilerack.game(players=["You", "Bot 4"], seed="late", wordlist="modern")
    while answer["bag"] >= 7 or answer["to_move"]:
        answer = tilerack.game(game=answer["game"], action={"bot": 4})
    open_record(page, tilerack.game(game=answer["game"], with_gcg=True)["gcg"])
    button(page, "Play on").click()
    expect(button(page, "Exchange")).to_be_disabled()
    button(page, "Exchange").click(force=True)
    expect(said(page, "error")).to_contain_text("this exchange needs 7.")


def test_by_keyboard_alone_enter_on_the_rack_lays_tiles_and_plays_nothing(page):
    tab_to(page, rack(page).filter(has_not_text="?").first)
    for count in 1, 2:
        page.keyboard.press("Enter")
        expect(page.locator("#play-board .new")).to_have_count(count)
    expect(page.locator("#play-rack :focus")).to_have_count(1)
    tab_to(page, button(page, "Hint")).press("Enter")
    expect(said(page)).to_contain_text("Hint")
    tab_to(page, button(page, "Play")).press("Enter")
    expect(turns(page)).to_have_count(2)


def test_on_a_phone_a_blank_is_chosen_and_taken_back_and_a_pass_is_asked_about(browser, server):
    with opened(browser, server, "#view=play", **PHONE) as page:
        expect(rack(page)).to_have_count(7)
        open_record(page, record_of(">Ann: ACEHRST 8D CHASTER +82 82", "#rack2 ?AEIOUV"))
        tap(button(page, "Play on"))
        expect(page.locator("#play-tally dd").first).to_have_text("82")
        tap(button(page, "Bob: show my tiles"))
        tap(square(page, "H9"))
        tap(rack(page).filter(has_text="?").first)
        tap(button(page, "X").last)
        expect(square(page, "H9")).to_have_text("X")
        if is_firefox(page):  # Only a finger takes a tile back, so this cannot be a click.
            square(page, "H9").dispatch_event("pointerdown", {"pointerType": "touch"})
            square(page, "H9").dispatch_event("click")
        else:
            tap(square(page, "H9"))
        expect(rack(page)).to_have_count(7)
        tap(button(page, "Pass"))
        tap(button(page, "Cancel"))
        expect(turns(page)).to_have_count(1)


def test_two_people_take_turns_by_keyboard_alone(page):
    start_game(page, 0, 0)
    for turn in 1, 2:
        expect(button(page, f"Player {turn}: show my tiles")).to_be_visible()
        tab_to(page, page.locator("#reveal")).press("Enter")
        letter = rack(page).filter(has_not_text="?").first.text_content()
        page.keyboard.type(letter.lower())
        expect(square(page, "H8")).to_have_text(letter)
        page.keyboard.press("Backspace")
        tab_to(page, button(page, "Exchange")).press("Enter")
        page.keyboard.type(letter.lower())
        tab_to(page, button(page, "Exchange these")).press("Enter")
        expect(turns(page)).to_have_count(turn)
    expect(page.locator("#reveal")).to_be_visible()
    page.keyboard.press("Enter")
    expect(rack(page)).to_have_count(0)


def test_a_person_cannot_be_named_as_a_bot(page):
    button(page, "New game").click()
    page.get_by_label("The name of player 1").fill("Bot 3")
    button(page, "Start").click()
    expect(page.locator("#game-dialog input:invalid")).to_be_visible()


@pytest.mark.parametrize("way_out", ["Back to my game", "New game", "another record"])
def test_a_record_that_was_played_on_is_not_dropped_unasked(page, way_out):
    open_record(page, record_of(">Ann: ACEHRST 8D CHASTER +82 82"))
    button(page, "Play on").click()
    expect(said(page)).to_contain_text("dealt at random")
    questions = []
    page.on("dialog", lambda dialog: questions.append(dialog.message) or dialog.dismiss())
    if way_out == "another record":
        open_record(page, record_of())
    elif way_out == "New game":
        start_game(page, 0, 1)
    else:
        button(page, way_out).click()
    assert "Leave this game?" in wait_for(lambda: page.evaluate("true") and questions)[0]
    page.reload()
    expect(button(page, "Bob: show my tiles")).to_be_visible()


@pytest.mark.parametrize("rule", ["single", "double", "five_point", "triple"])
def test_undo_takes_back_a_failed_challenge_and_no_more(page, rule):
    start_game(page, 0, 1, rule=rule)
    expect(page.locator("#play-tally")).to_contain_text("Bot 1")
    take_the_hint(page)
    before = turns(page).all_text_contents()
    button(page, "Challenge the last play").click()
    expect(said(page)).to_contain_text("You challenged")
    button(page, "Undo my challenge").click()
    expect(said(page)).to_have_text("Your challenge was undone.")
    expect(turns(page)).to_have_text(before)
    expect(button(page, "Undo my turn")).to_be_enabled()


def test_why_you_are_out_is_still_told_while_the_bots_play_on(page):
    start_game(page, 0, 8, 8, rule="triple")
    expect(page.locator("#play-tally")).to_contain_text("Bot 8 (2)")
    button(page, "Hint").click()
    expect(said(page)).to_contain_text("Hint")
    button(page, "Play").click()
    expect(turns(page)).to_have_count(3)
    hold(page, "**/game", after=3)  # The challenge, and a turn of each bot.
    button(page, "Challenge the last play").click()
    expect(turns(page)).to_have_count(6)
    told = "You challenged, and the play stood. You are out of the game. Bot 8 (2) "
    expect(said(page)).to_contain_text(told)


def test_too_many_players_for_the_tiles_are_refused_and_stay_to_be_mended(page):
    start_game(page, *[0] * 8, ruleset="wwf-11")
    expect(page.locator("#game-refusal")).to_contain_text("too few to deal 7 each to 8 players")
    double_click(button(page, "Remove player 2"), delay=50)
    button(page, "Start").click()
    expect(page.locator("#play-tally dt")).to_have_count(7 + 1)


def test_a_hint_is_no_exchange_where_none_is_allowed(page, tilerack):
    header = '#tilerack-ruleset {"extends":"classic","max_exchanges":1}'
    lines = ">Ann: AEIOUVW -VW", ">Bob: -", "#rack1 IIUUVVW"
    open_record(page, record_of("#tilerack-version 2", header, *lines))
    button(page, "Play on").click()
    button(page, "Ann: show my tiles").click()
    hinted = tilerack.solve(rack="IIUUVVW", rank_by="equity", wordlist="modern")["moves"][0]
    assert hinted["exchanged"]
    button(page, "Hint").click()
    expect(said(page)).to_have_text(re.compile(r"Hint: (Pass|.* for \d+)\."))


def test_a_game_is_told_in_french_notation(page):
    page.locator("#play-notation").select_option("french")
    letters = rack(page).filter(has_not_text="?").all_text_contents()
    type_at(page, "A2", "".join(letters[:2]).lower())
    expect(page.locator("#play-board .new").first).to_have_attribute("data-row", "0")
    expect(said(page)).to_contain_text("must cover H8")
    button(page, "Hint").click()
    expect(said(page)).to_contain_text("Hint")
    french = run_curl(page)["last"]
    assert french["notation"].startswith(f"H{french['col'] + 1} ")
    expect(said(page)).to_contain_text(french["notation"])
    button(page, "Play").click()
    expect(said(page)).to_contain_text(f"You played {french['notation']}")
    expect(turns(page)).to_have_count(2)
    page.reload()
    expect(turns(page).last).to_contain_text(french["notation"])
    page.locator("#play-notation").select_option("english")
    expect(turns(page).last).to_contain_text(f"8{chr(65 + french['col'])} {french['word']}")


def test_long_names_fit_a_phone(browser, server):
    with opened(browser, server, "#view=play", **PHONE) as page:
        expect(rack(page)).to_have_count(7)
        open_record(page, f"#player1 a {'W' * 60}\n#player2 b {'M' * 60}")
        tap(button(page, "Play on"))
        tap(page.locator("#reveal"))
        give_up_the_turn(page)
        expect(page.locator("#take-back")).to_contain_text("WWW")
        assert not is_too_wide(page)
