/** Who is up, who is down, and who pays whom. */

import { api, download } from "../api.js";
import { chips, el } from "../dom.js";
import { openDialog } from "../forms/dialog.js";
import { button, note } from "../forms/fields.js";
import { figures, loaded, result } from "./parts.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Room } from "../protocol.js"
 * @typedef {object} Ledger
 * @property {{name: string, bought: number, corrected: number, chips: number, net: number,
 *   cash: string | null}[]} rows
 * @property {{payer: string, payee: string, amount: string}[]} payments
 * @property {boolean} fewest
 */

/** @type {(main: Child, below: Child | Child[]) => Node} */
const twoLines = (main, below) => el("span", null, main, below && el("small", null, below));

/**
 * @param {Room} room
 * @param {Ledger["rows"]} rows
 */
function results({ table, me }, rows) {
  const { currency, tournament } = table.settings;
  const cells = rows.map((row) => [
    row.name,
    twoLines(chips(row.bought), row.corrected !== 0 && [result(chips(row.corrected)), " by host"]),
    chips(row.chips),
    twoLines(result(chips(row.net)), row.cash && result(row.cash, currency)),
  ]);
  const mine = rows.findIndex((row) => row.name === me?.name);
  return figures(["Player", "Bought", tournament ? "Prize" : "Chips", "Net"], cells, mine);
}

/**
 * @param {Room} room
 * @param {Ledger} ledger
 */
function settling({ table }, { payments, fewest }) {
  const { chip_value, currency } = table.settings;
  const lines = payments.map(({ payer, payee, amount }) =>
    el(
      "li",
      null,
      el("span", null, el("b", null, payer), " pays ", el("b", null, payee)),
      el("b", null, chip_value ? currency + amount : `${chips(Number(amount))} chips`),
    ),
  );
  if (!lines.length) return [note("Nobody owes anything.")];
  return [
    el("ul", { class: "lines", "aria-label": "Payments" }, lines),
    fewest && lines.length > 1 && el("small", null, "It can't be done in fewer payments."),
  ];
}

/** @param {Room} room */
export function openLedger(room) {
  const content = loaded(async () => {
    /** @type {Ledger} */
    const ledger = await api(`/api/tables/${room.id}/ledger`);
    const { status, tournament } = room.table;
    if (!ledger.rows.length) return [note("Nobody has bought in yet.")];
    const soFar = tournament ? "Prizes count once the tournament ends." : "As of the last hand.";
    return [
      status !== "ended" && note(soFar),
      results(room, ledger.rows),
      el("h3", null, "Settle up"),
      settling(room, ledger),
      button("Download CSV", () => download(`/api/tables/${room.id}/ledger.csv`)),
    ];
  });
  openDialog("Ledger", content);
}
