"""`simulate explore`."""

import threading
import time
from typing import Annotated

from cyclopts import Parameter

from simulator.cli.running import command_cleanup
from simulator.cli.terminal.chips import Amount, Amounts
from simulator.cli.terminal.options import OUTPUT, Hero, Number, SpotOptions, joined
from simulator.cli.terminal.range_files import read_hand
from simulator.cli.terminal.screen import note
from simulator.poker.errors import InputError, quote


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    pot: Amount = None,
    bet: Amounts = None,
    port: Annotated[Number, Parameter(group=OUTPUT)] = None,
    no_browser: Annotated[bool, Parameter(group=OUTPUT)] = False,
) -> None:
    """Point and click: paint ranges, deal a board, and watch the numbers move.

    Example: simulate explore --hero @6max/btn_open --villains 25% --board Qd8d3s

    Args:
        pot: The pot before the bet.
        bet: Chips, big blinds or a part of the pot: 1.8, 2bb, 33%.
        port: Where the page is served, on this computer only. 0 picks a free port.
        no_browser: Only print the page's address.
    """
    import webbrowser

    from simulator.explorer.saved import saved_path
    from simulator.explorer.server import Explorer, listen
    from simulator.explorer.session import Session, start_spot

    if port is not None and not (port.isdecimal() and len(port) <= 5 and int(port) < 2**16):
        raise InputError(f"A port is a whole number from 0 to 65535, not {quote(port)}.")
    where = where or SpotOptions()
    session = Session({}, where.library, saved_path())
    where.library, board = session.names() or None, joined(where.board)
    hand = hero and read_hand(joined(hero), where.game, where.library, board)
    villains = where.read_villains(board) if where.villains else None
    session.start = start_spot(
        hand, villains, board, joined(where.dead), where.game, where.library, pot, bet
    )

    explorer = Explorer(session, listen(None if port is None else int(port)))
    command_cleanup.callback(explorer.stop)
    note("Keep this window open while you explore, and press Ctrl-C here to stop.")
    print(f"The explorer is at {explorer.address}", flush=True)
    if not no_browser:  # opening some browsers lasts until they are closed
        threading.Thread(target=webbrowser.open, args=[explorer.address], daemon=True).start()
    # Off the main thread, uvicorn leaves Ctrl-C to us, and no request is waited for.
    (serving := threading.Thread(target=explorer.serve, daemon=True)).start()
    while serving.is_alive():
        time.sleep(0.2)
