"""The Shove page, in a real browser."""

import re

import pandas as pd
import pytest

from simulator import Range, solve_shoves

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow
STAKES = {"bb_ante": 1, "payouts": [50, 30, 20]}
STACKS = [17, 25, 6, 14]


@pytest.fixture
def page(page):
    page.get_by_role("tab", name="Shove").click()
    solved(page)
    return page


def solved(page):
    expect(page.locator(".distance:not(.stale)")).to_contain_text("could")


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def type_into(page, label, text):
    field(page, label).fill(text)
    field(page, label).press("Enter")


def check_grid(page, frame, position, facing):
    """Opens a decision, and holds each cell to the library's row."""
    solved(page)
    page.locator(f'[data-key="{position}{" v " * bool(facing)}{facing}"]').click()
    rows = frame[(frame.position == position) & (frame.facing == facing)]
    cells = page.locator(".shove [data-hand]")
    expect(cells).to_have_count(169)
    hands, gains = zip(*map(str.split, cells.all_inner_texts()), strict=True)
    filled = cells.evaluate_all("all => all.map((cell) => +cell.style.getPropertyValue('--kept'))")
    assert list(hands) == list(rows.hand)
    assert list(map(float, gains)) == pytest.approx(list(rows.gain), 0.005, 0.006)
    assert filled == pytest.approx(list(rows.frequency), abs=0.01)


def test_an_edit_is_solved_and_a_click_shows_the_librarys_grid(page):
    field(page, "Stack of seat 2").fill("11")
    page.get_by_role("button", name="BB calls BTN:").click(delay=100)  # which also ends the edit
    expect(page.get_by_role("heading", name="BB calls BTN")).to_be_visible()
    type_into(page, "Bounty of seat 3", "4")
    frame = solve_shoves([17, 11, 6, 14], bounties=[0, 0, 4, 0], **STAKES)
    check_grid(page, frame, "BB", "CO SB")
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as CSV").click()
    saved = pd.read_csv(download.value.path())
    # The server sums on one thread and this process on several, which moves the last digits.
    assert list(saved.gain) == pytest.approx(list(frame.gain), abs=0.001)


def test_a_painted_range_is_locked_replied_to_and_unlocked(page):
    before = page.locator(".choice").all_inner_texts()
    page.get_by_role("button", name="Clear").click()
    page.locator('.shove [data-hand="AA"]').click()
    page.locator('.shove [data-hand="72o"]').press("Space")
    expect(field(page, "Locked to")).to_have_value(str(Range("AA,72o")))
    check_grid(page, solve_shoves(STACKS, locked={"CO": "AA,72o"}, **STAKES), "BTN", "CO")
    page.get_by_role("button", name="Unlock CO").click()
    expect(page.locator(".choice")).to_have_text(before)


def test_undo_back_and_reload_keep_the_table_and_its_locks(page):
    page.get_by_role("button", name="Lock", exact=True).click()
    type_into(page, "Locked to", "TT+")
    page.get_by_label("Players").select_option("5")
    solved(page)
    shown = page.locator(".choice").all_inner_texts()
    page.reload()
    expect(page.locator(".choice")).to_have_text(shown)
    expect(field(page, "Locked to")).to_have_value("TT+")
    type_into(page, "Prizes", "")
    expect(page.get_by_role("row", name="Chip chop")).to_be_hidden()
    page.get_by_role("button", name="Undo").click()
    expect(field(page, "Prizes")).to_have_value("50 30 20")
    page.get_by_role("button", name="Redo").click()
    solved(page)
    page.go_back()
    expect(field(page, "Prizes")).to_have_value("50 30 20")


def test_cancel_leaves_the_figures_dimmed_until_it_is_solved(page):
    page.route("**/api/shove", lambda _: None)  # no answer comes, however fast the solver is
    with page.expect_request("**/api/shove"):
        type_into(page, "Stack of seat 1", "8")
    expect(page.get_by_role("progressbar", name="Solving")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".stale .choice")).to_have_count(page.locator(".choice").count())
    page.unroute("**/api/shove")
    page.get_by_role("button", name="Solve", exact=True).click()
    check_grid(page, solve_shoves([8, *STACKS[1:]], **STAKES), "CO", "")


def test_an_error_stands_beside_its_field_until_any_edit_mends_it(page):
    type_into(page, "Ante", "0.1")
    expect(page.locator('[data-field="bb_ante"] .error')).to_contain_text("not both")
    expect(page.locator(".distance")).to_have_class(re.compile("stale"))
    type_into(page, "BB ante", "")
    solved(page)
    expect(field(page, "Ante")).to_have_value("0.1")
    type_into(page, "Stack of seat 3", "<b>six</b>")
    expect(page.locator(".seat-table .error:visible")).to_contain_text("<b>six</b>")


def test_a_tablet_opens_a_decision_and_paints_it_by_touch(new_page, server):
    page = new_page(viewport={"width": 768, "height": 1024}, has_touch=True)
    page.goto(server.address)
    page.get_by_role("tab", name="Shove").tap()
    page.get_by_role("button", name="BB calls CO:").tap()
    page.locator('.shove [data-hand="72o"]').tap()
    expect(field(page, "Locked to")).to_have_value(re.compile("72o"))
    assert page.locator(".shove").evaluate("shove => shove.scrollWidth <= innerWidth")
