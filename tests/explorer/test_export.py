"""The Export menu, in a real browser."""

import re
import shlex

import pandas as pd
import pytest

import simulator
from tests.explorer.test_studies import SPOT, expect, open_study, page, spot_server, type_into
from tests.processes import start

__all__ = ["page", "spot_server"]  # fixtures
pytestmark = pytest.mark.slow


def export(page, item):
    page.get_by_role("button", name="Export").click()
    page.get_by_role("dialog", name="Export").get_by_role("button", name=item).click()


def count_pages(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_a_table_downloads_as_the_library_gives_it(page):
    with page.expect_download() as download:
        export(page, "Combos")
    saved, combos = pd.read_csv(download.value.path()), simulator.equity_by_combo(**SPOT)
    assert download.value.suggested_filename == "combos.csv"
    pd.testing.assert_frame_equal(saved[["combo", "equity"]], combos[["combo", "equity"]])

    type_into(page, "Pot", "")
    export(page, "Bet or check")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("pot")


def test_the_command_and_the_python_give_the_pages_equity(page):
    equity = open_study(page, "Equity").get_by_role("row", name="Hero").locator("b").inner_text()
    export(page, "Command line and Python")
    _, *flags = shlex.split(page.get_by_role("textbox", name="Command line").inner_text())
    python = page.get_by_role("textbox", name="Python").inner_text()
    for words in ["-m", "simulator", *flags], ["-c", python]:
        assert equity in start(*words).communicate()[0]


def test_notes_stay_text_on_a_handout_that_prints_alone_and_outlive_a_reload(page):
    notes = '<img src=x onerror="alert(1)"> <b>Bet</b> &amp; fold'
    export(page, "Handout")
    page.get_by_role("textbox", name="Notes").fill(notes)
    page.emulate_media(media="print", color_scheme="dark")
    printed = page.locator(".poker-printout .handout")
    expect(printed.locator(".handout-notes p")).to_have_text(notes)
    expect(printed.locator(".verdict")).to_have_count(2)
    expect(printed).to_have_css("color", "rgb(24, 32, 46)")
    expect(page.locator(".hand")).to_be_hidden()

    page.emulate_media(media="screen")
    page.reload()
    export(page, "Handout")
    expect(page.get_by_role("textbox", name="Notes")).to_have_value(notes)


def test_six_players_to_the_river_print_on_one_page(new_page, start_server):
    villains = ["25% flop: pair+", "30%", "35%", "40%", "45%"]
    flags = ["--hero", "20%", "--villains", *villains, "--board", "Qd8d3s2cKh"]
    page = new_page()
    page.goto(start_server(*flags, "--pot", "10", "--bet", "8").address)
    export(page, "Handout")
    page.get_by_role("textbox", name="Notes").fill("A line of notes\n" * 100)
    expect(page.get_by_text("does not fit on the page")).to_be_visible()
    expect(page.locator(".preview .small-grid")).to_have_count(24)
    assert page.locator(".preview .handout").evaluate("it => it.scrollHeight <= it.clientHeight")
    assert [count_pages(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [1, 1]
