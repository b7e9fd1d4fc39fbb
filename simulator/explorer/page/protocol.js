// What the page and Python say to each other. Every figure that the page shows arrives written out;
// bare numbers are only for drawing and sorting.

/**
 * @typedef {"flop" | "turn" | "river"} FilterStreet
 *
 * @typedef {object} Player
 * @property {string | null} text One hand, a range or an `@name`. Null while painted weights await theirs.
 * @property {number[] | null} weights Painted: one for each of `Setup.combos`. They win over `text`.
 * @property {Record<FilterStreet, string>} filters What is kept on each street; "" keeps all.
 *
 * @typedef {object} Spot Everything that undo covers and a link holds.
 * @property {string} game
 * @property {Player[]} players Two to six, the hero first.
 * @property {string} board
 * @property {string} dead
 * @property {string} pot Before the bet; "" for none.
 * @property {string} bet One size or several, as typed: the hero's to make, or to face.
 * @property {string} continues What calls the hero's bet; "" for the minimum defence.
 * @property {string} notes The user's own, for the handout.
 *
 * @typedef {object} Question
 * @property {Spot} spot
 * @property {number} street Look at the hand as it stood with so many board cards: 0, 3, 4 or 5.
 * @property {number} player The seat whose grid is open.
 * @property {boolean} quick Sample if the full answer would be slow.
 */

/**
 * A refusal is `{ errors }`, by field: "board", "dead", "pot", "bet", "continues", "name",
 * "players.0.text", "players.1.flop" and so on, or "spot" where no one field is to blame.
 * @typedef {Record<string, string>} Errors
 */

/**
 * A report of simulator/reports, without its hints for the command line.
 * @typedef {{ kind: "title" | "fact" | "verdict" | "note", text: string }} TextPart
 * @typedef {{ kind: "copyable", label: string, text: string }} CopyablePart
 * @typedef {{ cells: string[], group: string, levels: (number | null)[] }} Row
 * @typedef {{ kind: "table", header: string[], rows: Row[], align: string }} TablePart
 * @typedef {{ hand: string, figure: string, level: number | null, mark: string }} GridCell
 * @typedef {{ kind: "grid", cells: GridCell[], isSigned: boolean }} GridPart
 * @typedef {TextPart | CopyablePart | TablePart | GridPart} Part
 * @typedef {Part[][]} Report
 */

/**
 * "setup" {game} gives what does not depend on the spot.
 * @typedef {object} Setup
 * @property {{ name: string, title: string }[]} games
 * @property {number} holeCards
 * @property {string[]} deck Such as "As", the highest first.
 * @property {string[]} combos Such as "AsKh". Arrays by combo are in this order. Empty in Omaha.
 * @property {{ hand: string, combos: number[] }[]} cells The grid, row by row. Empty in Omaha.
 * @property {{ text: string, label: string, group: string, isSaved: boolean }[]} ranges For the menu.
 * @property {{ bytes: number, text: string }} upload The most that the Luck page may send.
 * @property {Spot} start What the user asked to open with, or a worked example of this game.
 *
 * "read" {spot} gives how the spot was read. It needs no compiled code, and takes milliseconds.
 * A field that cannot be read is in `errors`, and whatever else can be read still is.
 * @typedef {object} Reading
 * @property {Errors} errors
 * @property {string[]} board
 * @property {string[]} dead
 * @property {string[]} used Every known card, the players' too.
 * @property {(PlayerReading | null)[]} players
 *
 * @typedef {object} PlayerReading
 * @property {string} name "Hero", "Villain" or "Villain 2".
 * @property {string} text The hands alone: as typed, less any street filters, or the painted weights.
 * @property {Record<FilterStreet, string>} filters With any that were typed after the hands.
 * @property {string} label Such as "BTN open", or "".
 * @property {string[]} cards If the player is one hand.
 * @property {number[]} weights Before the flop.
 * @property {string} size Such as "545 combos, 41.1% of hands".
 * @property {number} percent Where the slider stands.
 * @property {string[]} notes
 * @property {Record<number, StreetReading>} streets By board cards, for 0 and each street dealt.
 *
 * @typedef {object} StreetReading
 * @property {number[]} reached Each combo's weight before this street's filter; 0 if it is blocked.
 * @property {number[]} kept And after it.
 * @property {string} continues Such as "41% (171)".
 * @property {Holding[]} holdings Empty before the flop.
 * @property {number[]} made Each combo's made hand, as a place in `holdings`; -1 if it has none.
 *
 * @typedef {object} Holding Of the range before this street's filter.
 * @property {string} label
 * @property {string} word What "tick" takes.
 * @property {string} group "Made hands", "Draws" or "Lows".
 * @property {number[]} combos
 * @property {number} share
 * @property {string} shareText
 * @property {string} weightText
 * @property {number} ticked From 0 to 1: how much of it the filter asks for.
 * @property {number} kept From 0 to 1: how much of it stays, by any tick.
 *
 * "equity" Question gives the figures that follow every edit.
 * @typedef {object} Equities
 * @property {boolean} isFinal False if asking again without `quick` would do better.
 * @property {string} method Such as "Exact, over 169,290 deals".
 * @property {{ equity: number, text: string, margin: string, nuts: string, curve: Curve }[]} players
 * @property {(number | null)[]} combos The open player's equity with each combo, dropped ones too.
 * @property {string[]} comboTexts
 * @property {{ equity: number | null, text: string }[]} cells The same for each cell.
 * @property {string} [note] Why a curve is empty, or "".
 * @property {string[]} holdings That player's equity with each of the street's `holdings`.
 *
 * @typedef {object} Curve A range from its best combo to its worst.
 * @property {number[]} shares How much of the range has been passed, up to 1.
 * @property {number[]} equities
 * @property {number[]} combos Empty in Omaha, where the curve is thinned.
 *
 * "study" Question & {study} gives one panel, for the open player.
 * @typedef {"next-card" | "combos" | "call" | "bet" | "flops"} StudyName
 * @typedef {object} Study
 * @property {boolean} isFinal
 * @property {Report} report
 * @property {{ card: string, text: string, change: string, level: number, isOut: boolean }[]} [cards]
 * @property {{ header: string[], rows: ComboRow[], note?: string }} [combos] For "combos", "call" and
 *   "bet". `header` names `cells`, which follow the cards. `note` says if rows are left out.
 *
 * @typedef {{ combo: number, cards: string[], cells: string[], order: (number | string | null)[] }} ComboRow
 */

/**
 * The Shove page's table, as typed. Its errors are by these names, or as "stacks.0" and "locked.BB v SB".
 * @typedef {"blinds" | "ante" | "bb_ante" | "payouts" | "others" | "other_bounties"} StakeField
 * @typedef {Record<StakeField | "progressive" | "opener" | "raise" | "opens", string>} ShoveFields
 * @typedef {ShoveFields & { stacks: string[], bounties: string[], locked: Lock[] }} ShoveSpot
 *
 * @typedef {object} Lock
 * @property {string} key The decision, such as "BTN" or "BB v BTN SB".
 * @property {string | null} text Null while painted weights await theirs.
 * @property {number[] | null} weights One for each of `COMBOS`, as on the Hand page. Null while a text awaits its reading.
 *
 * @typedef {object} ShoveReading
 * @property {Errors} errors
 * @property {string[]} positions
 * @property {Lock[]} locked With both text and weights, where they can be read.
 * @property {[string, string][] | null} deal By seat: ICM and chip chop. Null with errors.
 *
 * @typedef {{ decisions: Decision[], distance: string }} Solution `distance` is from an equilibrium.
 *
 * @typedef {object} Decision
 * @property {string} position
 * @property {string} facing The positions already all in, with spaces between.
 * @property {string} title
 * @property {string} unit Of the gains.
 * @property {string} size
 * @property {string} text The range.
 * @property {number[]} frequencies By cell.
 * @property {string[]} gains
 */

/**
 * "luck-read" takes a line of JSON, `[[name, bytes][], the key that it replaces]`, and then the
 * files end to end. It gives the key by which "luck" finds their hands.
 * @typedef {object} LuckView
 * @property {Record<string, { options: string[], chosen: string }>} menus "" stands for all.
 * @property {string[]} omitted What was not counted: a line, and under it why.
 * @property {{ luck: Report, review: Report, allIns: AllIn[], lines: Line[] } | null} found
 *
 * @typedef {{ label: string, total: string, points: [number, number][] }} Line By hands played.
 *
 * A row of `review_all_ins`, whose first columns are those of the review's table. `before` and `bet`
 * are its price as the Hand page takes it.
 * @typedef {Record<"game" | "board" | "cards" | "villain_cards", string> & Record<"before" | "bet", number | null> & { side_pots: boolean }} AllIn
 */

/**
 * Each kind of request: what is sent, and what comes back unless it is refused.
 * @typedef {object} Requests
 * @property {[{ game: string | null }, Setup]} setup
 * @property {[{ game: string }, {}]} warm With progress.
 * @property {[{ spot: Spot }, Reading]} read
 * @property {[Question, Equities]} equity
 * @property {[Question & { study: StudyName }, Study]} study With progress.
 * @property {[Question & { word: string, share: number }, { filter: string }]} tick
 * @property {[{ spot: Spot, cards: number }, { board: string }]} deal Fills the board to so many cards.
 * @property {[{ spot: Spot, player: number, name: string, replace: boolean }, { ranges: Setup["ranges"], text: string, path: string }]} save
 * @property {[Question & { table: StudyName | "equity" | "holdings" }, { name: string, csv: string }]} csv
 * @property {[Question & { study: StudyName | "equity" }, { command: string, python: string }]} code
 * @property {[{ spot: ShoveSpot }, ShoveReading]} shove-read
 * @property {[{ spot: ShoveSpot }, Solution]} shove With progress.
 * @property {[{ spot: ShoveSpot }, { text: string }]} shove-csv
 * @property {[{ spot: ShoveSpot }, { text: string }]} shove-command
 * @property {[Blob, { key: string }]} luck-read With progress.
 * @property {[{ key: string, filters: Record<string, string> }, LuckView]} luck
 */

/**
 * What the page needs of a browser's tab or of a notebook.
 * @typedef {object} Host
 * @property {(kind: string, body: object, signal?: AbortSignal, onProgress?: (done: number, total: number) => void) => Promise<any>} send
 *   Resolves to the answer or to `{ errors }`. Rejects if Python cannot be reached, or on `signal`.
 * @property {() => string} address The page's state as text, "" at first: the address after #, or a trait.
 * @property {(text: string, isNewStep: boolean) => void} setAddress A new step is one that Back returns from.
 * @property {(listener: () => void) => void} onAddress Back, Forward, or a pasted link.
 * @property {(() => string) | null} link This page's address without the token; null in a notebook.
 * @property {(spot: Spot) => void} [onSpot] Told of each edit, so that Python can read it.
 * @property {(listener: (spot: Spot) => void) => void} [onSpotFromPython]
 */

export {};
