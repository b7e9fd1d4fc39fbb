import pytest

PRICE = ("--villains", "QQ,77,22,AQ,KQ,JTs", "--board", "Qh7h2c", "--pot", "100", "--call", "50")


@pytest.mark.parametrize("hero", ["AhKh", "5s4s", "KK,AKs"])
@pytest.mark.parametrize("method", [(), ("--trials", "2000", "--seed", "1")])
def test_holdings_ends_with_the_decision_of_the_main_command(command, hero, method):
    breakdown = command("holdings", "--hero", hero, *PRICE, *method)[1]
    decision = breakdown[breakdown.index("Calling 50 to win 100") :]
    assert "Top pair" in breakdown
    assert decision.strip() in command("--hero", hero, *PRICE, *method)[1]


def test_combos_shows_the_nut_share_of_each_range(command):
    output = command("combos", "--hero", "99,QJs", "--villains", "AK", "--board", "Kc9d2s3h4h")[1]
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert {"Hero 42.86%", "Villain 1 0.00%"} <= set(lines)
