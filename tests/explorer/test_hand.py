"""The Hand page in a real browser, against the library's own numbers."""

import re

import pytest

from simulator import Range, simulate

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

OPEN, CALL, FLOP = "@6max/btn_open", "@6max/bb_call_btn", "Ks9h4h"
# Users keep links, so this one must open in every release.
VERSION_1 = (
    "v1/hand/game=holdem&board=Qd8d3s2c&dead=7c&pot=10&bet=75%25&continues=top+pair%2B&notes=B%"
    "C3%B6b+%26+%3Cme%3E%0A%232&players=2&p0=AhQh&p1=22%2B,A2s%2B,KQo:0.5&p1.flop=top+pair%2B,+"
    "fd&p1.turn=top+pair%2B&view=4,1,equity,equity&check=chmqkg"
)


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cell(page, hand):
    return page.locator(f".range-grid [data-hand='{hand}']")


def enter(page, name, text):
    box(page, name).fill(text)
    box(page, name).press("Enter")


def set_field(page, name, text):
    enter(page, name, text)
    expect(box(page, name)).to_have_attribute("data-settled", "")


def open_player(page, name):
    page.get_by_role("tablist", name="Players").get_by_role("tab", name=name).click()


def pick(page, opener, *cards):
    page.get_by_role("button", name=opener).click()
    for card in cards:
        page.locator(f":popover-open [data-card='{card}']").click()


def tick(page, label):
    page.get_by_role("checkbox", name=label, exact=True).click()


def expect_equity(page, hero, villains, board=FLOP, **options):
    wanted = simulate(hero=hero, villains=villains, board=board, **options).equity
    expect(page.locator(".player .figure:not(.stale) .equity").first).to_have_text(f"{wanted:.2%}")


def expect_error(page, name, words):
    expect(page.locator(".field", has=box(page, name)).get_by_role("alert")).to_contain_text(words)


def drag(page, start, end):
    cell(page, start).hover()
    page.mouse.down()
    cell(page, end).hover()
    page.mouse.up()


def test_a_stroke_paints_or_erases_and_is_one_step_of_undo(page):
    set_field(page, "Range", "AA")
    expect_equity(page, "AA", CALL)
    page.get_by_role("slider", name="Brush").fill("50")
    drag(page, "KQs", "KTs")
    expect_equity(page, "AA,KTs+:0.5", CALL)
    assert Range(box(page, "Range").input_value()) == Range("AA,KTs+:0.5")
    drag(page, "KJs", "K8s")
    expect_equity(page, "AA,KQs:0.5", CALL)
    press(page, "Undo")
    expect_equity(page, "AA,KTs+:0.5", CALL)
    page.keyboard.press("Control+z")
    expect(box(page, "Range")).to_have_value("AA")
    press(page, "Redo")
    expect_equity(page, "AA,KTs+:0.5", CALL)
    page.get_by_role("slider", name="Best hands").fill("12")
    expect_equity(page, "12%", CALL)


def test_paint_shows_before_python_answers_and_old_figures_are_dimmed(page):
    expect_equity(page, OPEN, CALL)
    held = []
    page.route("**/api/read", lambda route: held.append(route))
    with page.expect_request("**/api/read"):
        cell(page, "72o").click()
    expect(cell(page, "72o")).to_have_attribute("data-state", "kept")
    expect(page.locator(".player .figure").first).to_have_class(re.compile("stale"))
    held[0].continue_()
    expect_equity(page, Range(OPEN) | Range("72o"), CALL)


def test_ticks_narrow_a_range_over_three_streets(page):
    open_player(page, "Villain")
    for label in ("Top pair", "Second pair", "Flush draw"):
        tick(page, label)
    page.get_by_label("How much of Second pair").select_option("0.5")
    flop = f"{CALL} flop: top pair, second pair:0.5, fd"
    expect_equity(page, OPEN, flop)
    pick(page, "Turn card", "2c")
    expect_equity(page, OPEN, flop, f"{FLOP}2c")
    tick(page, "Top pair")
    tick(page, "Flush draw")
    turn = f"{flop} turn: top pair, fd"
    expect_equity(page, OPEN, turn, f"{FLOP}2c")
    pick(page, "River card", "7h")
    tick(page, "Flush")
    expect_equity(page, OPEN, f"{turn} river: flush", f"{FLOP}2c7h")
    pick(page, "River card", "3h")
    expect_equity(page, OPEN, f"{turn} river: flush", f"{FLOP}2c3h")

    press(page, "Flop")
    expect_equity(page, OPEN, flop)
    expect(cell(page, "K8s")).to_have_attribute("data-state", "kept")
    expect(cell(page, "22")).to_have_attribute("data-state", "dropped")


def test_pointing_marks_the_same_hands_elsewhere(page):
    page.locator("[data-word=set]").hover()
    expect(page.locator(".range-grid .marked")).to_have_text(["KK", "99", "44"])
    cell(page, "AA").hover()
    expect(page.locator(".holdings .marked").first).to_contain_text("Overpair")


def test_one_hand_dead_cards_and_a_third_player(page):
    page.get_by_role("button", name="One hand").click()
    expect(page.locator(":popover-open [data-card=Ks]")).to_be_disabled()
    for card in ("Ah", "Qh"):
        page.locator(f":popover-open [data-card='{card}']").click()
    pick(page, "Dead", "2h", "3h")
    press(page, "Done")
    expect_equity(page, "AhQh", CALL, dead="2h3h")
    press(page, "Add a player")
    set_field(page, "Range", "99")
    expect_equity(page, "AhQh", [CALL, "99"], dead="2h3h")
    press(page, "Remove Villain 1")
    press(page, "Random turn")
    expect(box(page, "Board")).to_have_value(re.compile(f"^{FLOP}..$"))
    expect_equity(page, "AhQh", "99", box(page, "Board").input_value(), dead="2h3h")


def test_reload_back_and_a_copied_link_restore_the_spot(page):
    set_field(page, "Range", "QQ+, AKs:0.25")
    expect_equity(page, "QQ+,AKs:0.25", CALL)
    cell(page, "JJ").click()
    expect_equity(page, "JJ+,AKs:0.25", CALL)
    page.reload()
    expect_equity(page, "JJ+,AKs:0.25", CALL)
    press(page, "Link")
    link = box(page, "Link").input_value()
    assert "token" not in link
    other = page.context.new_page()
    other.goto(link)
    expect_equity(other, "JJ+,AKs:0.25", CALL)
    page.go_back()
    expect_equity(page, "QQ+,AKs:0.25", CALL)
    other.reload()
    expect_equity(other, "JJ+,AKs:0.25", CALL)


def test_a_version_1_link_opens_whole(page, server):
    page.goto(f"{server.url}#{VERSION_1}")
    villain = "22+,A2s+,KQo:0.5 flop: top pair+, fd turn: top pair+"
    expect_equity(page, "AhQh", villain, "Qd8d3s2c", dead="7c")
    expect(box(page, "Pot")).to_have_value("10")
    expect(box(page, "Bet")).to_have_value("75%")
    expect(box(page, "Keeps")).to_have_value("top pair+")
    assert page.url.endswith(VERSION_1)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (VERSION_1[:90], "damaged"),
        (VERSION_1.replace("AhQh", "AhJh"), "damaged"),
        ("%%%", "damaged"),
        ("v2/anything", "later version"),
    ],
    ids=["cut", "changed", "nonsense", "later"],
)
def test_a_bad_link_is_explained_and_loses_nothing(page, server, link, words):
    set_field(page, "Range", "TT+")
    expect_equity(page, "TT+", CALL)
    page.goto(f"{server.url}#{link}")
    expect(page.locator(".notice", has_text=words)).to_be_visible()
    expect(box(page, "Range")).to_have_value("TT+")
    page.reload()
    expect_equity(page, OPEN, CALL)
    expect(page.locator(".notice", has_text=words)).to_be_visible()
    assert page.url.endswith(link)


def test_bad_text_stays_beside_its_reason_and_the_last_good_value_holds(page):
    expect_equity(page, OPEN, CALL)
    for name, text, words in [
        ("Range", "AA, <b>zz</b>", "Cannot read"),
        ("Board", "KsKs2d", "Ks appears twice"),
        ("Keeps", "quads", "no hands"),
        ("Pot", "lots", "lots"),
    ]:
        good = box(page, name).input_value()
        enter(page, name, text)
        expect_error(page, name, words)
        expect(box(page, name)).to_have_value(text)
        expect_equity(page, OPEN, CALL)
        box(page, name).press("Escape")
        expect(box(page, name)).to_have_value(good)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_board_that_empties_a_filter_keeps_the_ticks(page):
    tick(page, "Flush draw")
    expect_equity(page, f"{OPEN} flop: fd", CALL)
    set_field(page, "Board", "Ks9h4c")
    expect_error(page, "Keeps", "no hands")
    expect(page.locator(".player .figure").first).to_have_class(re.compile("stale"))
    set_field(page, "Board", "Ks9c4c")
    expect_equity(page, f"{OPEN} flop: fd", CALL, "Ks9c4c")


def test_a_pasted_file_keeps_its_lines(page):
    set_field(page, "Range", "AA\nKK:0.5\nQQ")
    expect(box(page, "Range")).to_have_value("AA\nKK:0.5\nQQ")
    expect_equity(page, "AA,KK:0.5,QQ", CALL)


def test_two_tabs_save_ranges_and_each_finds_the_others(page, server):
    other = page.context.new_page()
    other.goto(server.url)
    for tab, name, hands in [(page, "big <i>", "QQ+"), (other, "small", "22-55")]:
        set_field(tab, "Range", hands)
        press(tab, "Save this range")
        enter(tab, "Name", name)
        expect(tab.get_by_text("Saved as")).to_be_visible()
    enter(other, "Name", "big <i>")
    expect(other.get_by_role("button", name="Replace it")).to_be_visible()
    enter(other, "Name", "Small")
    press(other, "Replace it")
    expect(other.get_by_text("Saved as @Small")).to_be_visible()
    press(page, "Ranges")
    expect(page.get_by_text("model-written")).to_be_visible()
    expect(page.get_by_role("button", name="big <i>", exact=True)).to_be_visible()
    press(page, "Small")
    expect_equity(page, "22-55", CALL)


def test_replacing_a_saved_range_changes_the_grid_and_the_figures_that_use_it(page, server):
    def save(tab, hands):
        set_field(tab, "Range", hands)
        press(tab, "Save this range")
        enter(tab, "Name", "replaced")

    save(page, "JJ+")
    expect(page.get_by_text("Saved as")).to_be_visible()
    page.keyboard.press("Escape")
    set_field(page, "Range", "@replaced")
    open_player(page, "Villain")
    save(page, "22-55")
    press(page, "Replace it")
    expect_equity(page, "22-55", "22-55")
    page.keyboard.press("Escape")
    open_player(page, "Hero")
    server.saved.write_text("replaced = 99\n", "utf-8")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect_equity(page, "99", "22-55")
    expect(cell(page, "99")).to_have_attribute("data-state", "kept")


def test_text_goes_to_the_player_it_was_typed_for(page):
    expect_equity(page, OPEN, CALL)
    open_player(page, "Villain")
    held = []
    page.route("**/api/read", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/read"):
        enter(page, "Range", "JJ+")
    open_player(page, "Hero")
    set_field(page, "Range", "AA")
    held[0].continue_()
    expect_equity(page, "AA", "JJ+")


def test_a_click_builds_on_text_that_was_not_entered(page):
    expect_equity(page, OPEN, CALL)
    box(page, "Range").fill("TT+,AQs")
    cell(page, "72o").click()
    expect_equity(page, "TT+,AQs", CALL)
    box(page, "Keeps").fill("top pair+")
    tick(page, "Flush draw")
    expect_equity(page, "TT+,AQs flop: top pair+, fd", CALL)
    box(page, "Board").fill("Qd8d3s")
    press(page, "Random turn")
    expect(box(page, "Board")).to_have_value(re.compile("^Qd8d3s..$"))


def test_refused_text_can_be_entered_again_and_leaves_with_its_player(page):
    set_field(page, "Range", "AsKd")
    enter(page, "Board", "As9h4h")
    expect_error(page, "Board", "appears twice")
    set_field(page, "Range", "QcQd")
    box(page, "Board").press("Enter")
    expect_equity(page, "QcQd", CALL, "As9h4h")
    for _ in range(2):
        press(page, "Add a player")
    open_player(page, "Villain 2")
    enter(page, "Range", "AKx")
    expect_error(page, "Range", "AKx")
    press(page, "Remove Villain 2")
    open_player(page, "Villain 2")
    expect(box(page, "Range")).to_have_value("random")


def test_a_lost_server_says_so_and_edits_wait_for_it(new_page, start_server, console_errors):
    server, page = start_server(), new_page()
    page.goto(server.address)
    expect_equity(page, OPEN, CALL)
    server.stop()
    cell(page, "72o").click()
    expect(page.locator(".notice", has_text="lost its server")).to_be_visible()
    expect(page.locator(".player .figure").first).to_have_class(re.compile("stale"))
    cell(page, "82o").click()
    link, painted = page.url, Range(OPEN) | Range("72o,82o")
    other = page.context.new_page()
    other.goto(start_server(port=server.port).address)
    other.goto(link)
    expect_equity(other, painted, CALL)
    press(page, "Try again")
    expect_equity(page, painted, CALL)
    console_errors[:] = [error for error in console_errors if "net::" not in error]


def test_the_keyboard_paints_cells_and_combos_and_deals(page):
    set_field(page, "Range", "AA")
    expect_equity(page, "AA", CALL)
    cell(page, "AA").focus()
    for key in ("ArrowRight", "ArrowDown", "Space", "ArrowRight", "ArrowDown", "Enter", "Space"):
        page.keyboard.press(key)
    combo = page.locator(":focus").get_attribute("data-combo")
    assert combo in Range("QQ")
    page.keyboard.press("Escape")
    expect(cell(page, "QQ")).to_be_focused()
    page.get_by_role("button", name="Turn card").press("Enter")
    for key in ("ArrowRight", "Enter"):  # from As, past the Ks on the board
        page.keyboard.press(key)
    expect_equity(page, f"KK+,{combo}", CALL, f"{FLOP}Qs")
    page.get_by_role("button", name="One hand").press("Enter")
    page.keyboard.type("ksAdtc")  # the Ks is on the board
    expect_equity(page, "AdTc", CALL, f"{FLOP}Qs")


def test_short_deck_has_a_smaller_grid_and_omaha_none(page):
    cells, games = page.locator(".range-grid .cell"), page.get_by_role("combobox", name="Game")
    expect(cells).to_have_count(169)
    games.select_option("shortdeck")
    expect(cells).to_have_count(81)
    games.select_option("omaha")
    expect(cells).to_have_count(0)
    expect(page.locator(".player .figure:not(.stale) .equity").first).to_contain_text("%")
    press(page, "Undo")
    press(page, "Undo")
    expect_equity(page, OPEN, CALL)
    expect(cells).to_have_count(169)


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (768, 1024)])
def test_a_touch_paints_and_nothing_scrolls(new_page, server, width, height):
    page = new_page(viewport={"width": width, "height": height}, has_touch=True)
    page.goto(server.address)
    expect_equity(page, OPEN, CALL)
    cell(page, "AA").tap()
    expect_equity(page, Range(OPEN) - Range("AA"), CALL)
    for part in page.locator("html, .hand").all():
        assert part.evaluate("e => e.scrollHeight <= e.clientHeight")
        assert part.evaluate("e => e.scrollWidth <= e.clientWidth")
