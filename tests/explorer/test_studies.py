"""The panel of studies, in a real browser, against the library."""

import re

import pytest

import simulator
from tests.explorer.driving import Server

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

HERO, VILLAIN, BOARD = "TT+,AQs+,AKo,76s", "22+,ATs+,KQ,JTs", "Qd8d3s"
SPOT = {"hero": HERO, "villains": [VILLAIN], "board": BOARD}
FLAGS = ["--hero", HERO, "--villains", VILLAIN, "--board", BOARD, "--pot", "10", "--bet", "8"]


@pytest.fixture(scope="module")
def spot_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("studies"), *FLAGS) as running:
        yield running


@pytest.fixture
def page(new_page, spot_server):
    opened = new_page()
    opened.goto(spot_server.address)
    return opened


def open_study(page, title):
    page.get_by_role("tablist", name="Studies").get_by_role("tab", name=title).click()
    return page.get_by_role("tabpanel", name=title)


def type_into(page, label, text):
    page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.keyboard.press("Enter")


def test_the_curves_give_the_librarys_figures_and_point_at_its_best_combo(page):
    study, combos = open_study(page, "Equity"), simulator.equity_by_combo(**SPOT)
    equity = (combos["probability"] * combos["equity"]).sum()
    hero = study.get_by_role("row", name="Hero").get_by_role("cell")
    expect(hero).to_have_text(["Hero", f"{equity:.2%}", f"{combos['nut_share'].iloc[0]:.1%}"])
    study.get_by_role("slider").press("Home")
    expect(study.locator(".readout > b").first).to_have_text(f"{combos['equity'].max():.1%}")
    expect(study.locator(".marks")).to_have_attribute("d", re.compile("^M0 "))


def test_next_cards_equal_the_librarys_and_a_click_deals_one(page):
    study, cards = open_study(page, "Next card"), simulator.equity_by_next_card(**SPOT)
    squares = study.get_by_role("button", name="Deal")
    expect(squares).to_have_count(49)
    shown = squares.evaluate_all("all => all.map(square => square.ariaLabel.split(',')[0])")
    assert set(shown) == {f"Deal {row.card}: {row.equity:.1%}" for row in cards.itertuples()}

    study.get_by_role("button", name="Deal Ah").click()
    expect(study).to_contain_text("on each river")
    study.get_by_role("button", name="Deal 2c").click()
    expect(page.get_by_role("textbox", name="Board")).to_have_value(f"{BOARD}Ah2c")
    expect(study).to_contain_text("No cards to come")


def test_all_combos_sort_both_ways_and_scroll_to_the_last(page):
    type_into(page, "Board", "")
    page.locator(".ranges").get_by_role("textbox").first.fill("100%")
    page.keyboard.press("Enter")
    study = open_study(page, "Combos")
    expect(study.get_by_role("table")).to_have_attribute("aria-rowcount", "1327")
    equities = simulator.equity_by_combo("100%", [VILLAIN])["equity"]
    best, worst = f"{equities.max():.1%}", f"{equities.min():.1%}"
    for first in best, worst:
        study.get_by_role("button", name="Equity").click()
        expect(study.locator("[aria-rowindex='2']")).to_contain_text(first)
    study.locator(".scroller").evaluate("list => list.scrollTo(0, list.scrollHeight)")
    last = study.locator("[aria-rowindex='1327']")
    expect(last).to_contain_text(best)
    last.hover()
    expect(study.locator("tr.marked")).to_have_count(1)
    expect(page.locator(".ranges .cell.marked")).to_contain_text("AA")


def test_the_call_verdict_comes_first_and_its_range_can_be_copied(page):
    type_into(page, "Bet", "40")
    study, combos = open_study(page, "Call"), simulator.equity_by_combo(**SPOT, pot=50, call=40)
    calls = combos[combos["decision"] == "call"]
    verdict = f"{calls['probability'].sum():.2%} of the range calls"
    expect(study.locator(".report p").first).to_contain_text(verdict)
    study.get_by_role("button", name="Copy Calling range").click()
    expect(study.get_by_text("Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert simulator.Range(copied) == simulator.Range(",".join(calls["combo"]))

    type_into(page, "Pot", "")
    expect(study).to_contain_text("Fill in Pot and Bet")


def test_the_bet_verdict_follows_what_continues(page):
    study = open_study(page, "Bet")
    for continues in None, "top pair+":
        type_into(page, "Opponent calls with", continues or "")
        combos = simulator.bet_ev(HERO, VILLAIN, board=BOARD, pot=10, bet=8, continues=continues)
        share = combos["probability"][combos["decision"] == "bet"].sum()
        verdict = f"Bet 8 (80% pot) with {share:.1%} of the range."
        expect(study.locator(".report p").first).to_have_text(verdict)


def test_a_verdict_is_of_the_chosen_player_whichever_grid_is_open(page):
    def verdict(caller, bettor):
        combos = simulator.equity_by_combo(caller, [bettor], board=BOARD, pot=18, call=8)
        share = combos["probability"][combos["decision"] == "call"].sum()
        return re.compile(f"^{share:.2%} of the range calls")

    study, narrowed = open_study(page, "Call"), f"{VILLAIN} flop: top pair+"
    page.get_by_role("tablist", name="Players").get_by_role("tab", name="Villain").click()
    type_into(page, "Keeps", "top pair+")
    expect(study.locator(".report p").first).to_have_text(verdict(HERO, narrowed))
    page.get_by_role("tablist", name="Players").get_by_role("tab", name="Hero").click()
    study.get_by_role("tab", name="Villain").click()
    page.reload()
    expect(study.locator(".report p").first).to_have_text(verdict(narrowed, HERO))
    page.get_by_role("button", name="Export").click()
    page.get_by_role("button", name="Command line and Python").click()
    expect(page.get_by_role("textbox", name="Command line")).to_contain_text(f"--hero '{narrowed}'")


@pytest.mark.parametrize("width", [768, 1024, 1366])
def test_the_bet_tables_do_not_scroll_sideways(page, width):
    page.set_viewport_size({"width": width, "height": 768})
    study = open_study(page, "Bet")
    expect(study.get_by_role("button", name="EV of betting")).to_be_visible()
    for table in study.locator(".scroller, .wide").all():
        assert table.evaluate("it => it.scrollWidth - it.clientWidth") == 0


def test_all_flops_wait_for_their_button_and_can_be_cancelled(page):
    study = open_study(page, "Flops")
    page.route("**/api/study", lambda route: None)  # never answered, however quick the machine
    with page.expect_request("**/api/study"):
        study.get_by_role("button", name="Run all flops").click()
    expect(study.get_by_role("progressbar")).to_be_visible()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/study")):
        study.get_by_role("button", name="Cancel").click()
    page.unroute("**/api/study")

    study.get_by_role("button", name="Run all flops").click()
    flops = simulator.equity_by_flop(HERO, [VILLAIN], by="suits").set_index("suits")
    expect(study.get_by_role("row", name="monotone")).to_contain_text(
        f"{flops['equity']['monotone']:.2%}"
    )
    page.locator(".ranges").get_by_role("textbox").first.fill("AA")
    page.keyboard.press("Enter")
    expect(study.locator(".stale")).to_contain_text("monotone")
