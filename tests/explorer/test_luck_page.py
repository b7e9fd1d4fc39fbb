"""The Luck page, in a real browser."""

import json
import re
import time
import zipfile

import pytest

from simulator import filter_hands, luck_summary, read_histories, review_all_ins
from simulator.display.figures import percent
from simulator.display.luck import write_money
from simulator.generate.histories import history
from simulator.generate.made_up_hands import HERO, made_up_hands
from tests.histories.samples import SIDE_POT

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow
_DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector(".luck").dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def hands_text(count, site="PokerStars", seed=0):
    return "".join(history(hand, site) for hand in made_up_hands(count, seed))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hands")
    (folder / "stars.txt").write_text(hands_text(400), "utf-8")
    with zipfile.ZipFile(folder / "gg.zip", "w") as archive:
        archive.writestr("gg.txt", hands_text(200, "GGPoker", 1))
    return folder


@pytest.fixture
def page(page):
    page.get_by_role("tab", name="Luck").click()
    return page


def choose(page, folder):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a folder").click()
    chooser.value.set_files(folder)


def check_totals(page, hands, player=None):
    (total,) = luck_summary(hands, player).to_dict("records")
    expect(page.locator(".judged")).to_contain_text(f"{total['hands']:,} hand")
    won, ev = (write_money(total[name], "USD") for name in ("net", "ev"))
    expect(page.locator(".legend")).to_contain_text(f"Won {won}All-in EV {ev}")


def test_filters_give_the_librarys_figures_with_one_upload(page, folder):
    uploads = []
    page.on("request", lambda request: "upload" in request.url and uploads.append(request))
    choose(page, folder)
    check_totals(page, hands := read_histories(folder))
    page.get_by_label("Site").select_option("GGPoker")
    check_totals(page, filter_hands(hands, site="GGPoker"))
    page.get_by_label("Position").select_option("BB")
    check_totals(page, chosen := filter_hands(hands, site="GGPoker", position="BB"))
    page.reload()
    check_totals(page, chosen)
    page.get_by_label("To", exact=True).fill("1999-01-01")
    expect(page.get_by_text("No hand to count")).to_be_visible()
    page.get_by_label("To", exact=True).fill(day := str(hands["time"].min().date()))
    check_totals(
        page, filter_hands(read_histories(folder, until=day), site="GGPoker", position="BB")
    )
    assert len(uploads) == 1


@pytest.mark.parametrize("is_raked_bare", [False, True])
def test_an_all_in_opens_with_its_price_and_back_returns(page, folder, is_raked_bare):
    choose(page, folder)
    all_ins = review_all_ins(folder)
    lines = page.locator(".all-ins tbody tr[aria-rowindex]")
    expect(lines.first).to_contain_text(all_ins["hand_id"][0])
    page.get_by_role("button", name="Gain", exact=True).click()
    expect(lines.first).to_contain_text(all_ins["hand_id"].iloc[-1])
    page.get_by_role("button", name="Gain", exact=True).click()
    heads_up = all_ins[~all_ins["villain_cards"].str.contains(" ")]
    row = heads_up[(heads_up["pot"] < heads_up["call"]) == is_raked_bare].iloc[0]
    lines.filter(has_text=row["hand_id"]).first.click()
    for again in True, False:
        call = page.get_by_role("tabpanel", name="Call")
        expect(call).to_contain_text(f"needs {percent(row['equity_needed'])} equity")
        value = re.search(r"EV of calling: (\S+)", call.inner_text())[1]
        assert float(value.replace(",", "")) == pytest.approx(row["call_ev"], abs=0.01)
        page.go_back()
        expect(page.locator(".all-ins .marked")).to_contain_text(row["hand_id"])
        if again:
            page.keyboard.press("Enter")


def test_an_all_in_with_side_pots_opens_without_a_price(page):
    text = SIDE_POT.replace("Dealt to Ann [As Ks]", "Dealt to Bob [Qd Qc]")
    page.evaluate(_DROP, ["mine.txt", text])
    page.locator(".all-ins tbody tr[aria-rowindex]").first.click()
    expect(page.get_by_text("cannot price this all-in")).to_be_visible()
    assert "JhTh" in page.url
    assert "pot=" not in page.url


def test_the_short_stack_of_three_has_one_pot_and_so_a_price(page):
    page.evaluate(_DROP, ["mine.txt", SIDE_POT])
    page.locator(".all-ins tbody tr[aria-rowindex]").first.click()
    call = page.get_by_role("tabpanel", name="Call")
    expect(call).to_contain_text(f"needs {percent(32 / 147)} equity")


def test_a_page_that_is_chosen_early_opens_when_it_can(new_page, server):
    page, held = new_page(), []
    page.route("**/api/setup", lambda route: held.append(route))
    with page.expect_request("**/api/setup"):
        page.goto(server.address)
    page.get_by_role("tab", name="Luck").click()
    held[0].continue_()
    expect(page.get_by_role("button", name="Choose a folder")).to_be_visible()


def test_names_stay_text_and_faults_are_named(page):
    name = "<b>Ann  As</b>"
    text = hands_text(30).replace(HERO, name).replace("Total pot $", "Total pot $9", 1)
    page.evaluate(_DROP, ["../<i>mine.txt", text])
    expect(page.locator(".who")).to_have_text(f"Hands of {name}")
    expect(page.locator(".omitted summary")).to_contain_text("Not counted: 1 hand")
    expect(page.locator(".omitted p")).to_contain_text("../<i>mine.txt, line 1: ")
    page.evaluate(_DROP, ["list.txt", "eggs"])
    expect(page.locator(".intake")).to_contain_text("No hand history is in list.txt.")
    expect(page.locator(".who")).to_be_visible()


def test_hands_without_a_hero_offer_players_and_leave_another_tab_alone(page, folder, tmp_path):
    choose(page, folder)
    check_totals(page, hands := read_histories(folder))
    (file := tmp_path / "seen.txt").write_text(re.sub("Dealt to .*\n", "", hands_text(40)), "utf-8")
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0])
    other.get_by_role("tab", name="Luck").click()
    other.evaluate(_DROP, [file.name, file.read_text("utf-8")])
    seen = read_histories(file)
    other.get_by_label("Player").select_option(name := seen["player"].iloc[-1])
    check_totals(other, seen, name)
    page.get_by_label("Site").select_option("GGPoker")
    check_totals(page, filter_hands(hands, site="GGPoker"))


def test_uploads_are_limited_and_never_kept(start_server, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    server = start_server(env={"TMPDIR": temporary})
    limit = server.ask("setup", {"game": None})["upload"]["bytes"]

    def send(text, **headers):
        first = json.dumps([[["../a.txt", len(text.encode())]], ""])
        return server.request("POST", "/upload/luck-read", f"{first}\n{text}".encode(), **headers)

    def left():
        return list(temporary.glob("hands-*"))

    with send("", Content_Length=str(limit + 1)) as refused:
        assert (refused.status, left()) == (413, [])
    for text, word in (hands_text(5), b'"key"'), ("eggs", b'"errors"'):
        with send(text) as response:
            assert word in response.read()
        assert not left()
    with send(hands_text(100) * 500) as cancelled:
        assert b"progress" in cancelled.readline()
        assert left()
    for _ in range(1200):
        time.sleep(0.05 if left() else 0)
    assert not left()
    assert not list(tmp_path.rglob("a.txt"))
