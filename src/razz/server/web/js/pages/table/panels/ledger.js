/** Who is up, who is down, and who pays whom. */

import { api, download } from "../../../api.js";
import { chips, el } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import { button, note } from "../../../ui/forms/fields.js";
import { fetched } from "../../../ui/panels/live.js";
import { figures, result } from "../../../ui/panels/parts.js";

/** @import { Room } from "../room.js" */
/** @import { Ledger } from "../../../protocol/card-room.js" */

/**
 * @import { Child } from "../../../ui/dom.js"
 */

/** @type {(main: Child, below: Child | Child[]) => Node} */
const twoLines = (main, below) => el("span", null, main, below && el("small", null, below));

/**
 * @param {Room} room
 * @param {Ledger} ledger
 */
function results({ table, me }, { rows, tournament }) {
  const hasBounties = rows.some(({ bounties }) => bounties);
  const cells = rows.map(({ name, bought, corrected, prize, bounties, ...row }) => {
    const cash = row.cash && result(row.cash, table.settings.currency);
    const net = twoLines(result(chips(row.net)), cash);
    const paid = twoLines(chips(bought), corrected !== 0 && [result(chips(corrected)), " by host"]);
    if (!tournament) return [name, paid, chips(row.chips), net];
    const won = typeof prize === "number" ? chips(prize) : "–";
    return [name, paid, won, hasBounties && chips(bounties), table.status === "ended" ? net : "–"];
  });
  const mine = rows.findIndex((row) => row.name === me?.name);
  const headings = tournament
    ? ["Paid in", "Prize", hasBounties && "Bounties"]
    : ["Bought", "Chips"];
  return figures(["Player", ...headings, "Net"], cells, mine);
}

/** @type {(room: Room, ledger: Ledger, amount: string) => string} */
function sum({ table: { settings } }, { tournament }, amount) {
  if (settings.chip_value) return settings.currency + amount;
  return chips(Number(amount)) + (tournament ? "" : " chips");
}

/**
 * The viewer's part of settling up, which a long ledger would hide.
 * @param {Room} room
 * @param {Ledger} ledger
 */
function ownPayments(room, ledger) {
  const own = ledger.payments.flatMap(({ payer, payee, amount }) => {
    if (payer === room.me?.name) return `You pay ${payee} ${sum(room, ledger, amount)}.`;
    return payee === room.me?.name ? `${payer} pays you ${sum(room, ledger, amount)}.` : [];
  });
  return own.length > 0 && el("p", null, own.join(" "));
}

/**
 * @param {Room} room
 * @param {Ledger} ledger
 */
function settling(room, ledger) {
  const { payments, fewest } = ledger;
  const lines = payments.map(({ payer, payee, amount }) =>
    el(
      "li",
      null,
      el("span", null, el("b", null, payer), " pays ", el("b", null, payee)),
      el("b", null, sum(room, ledger, amount)),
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
  const content = fetched(async () => {
    /** @type {Ledger} */
    const ledger = await api(`/api/tables/${room.id}/ledger`);
    if (!ledger.rows.length) return [note("Nobody has bought in yet.")];
    const isOver = room.table.status === "ended";
    const soFar = ledger.tournament
      ? "Settle up once the tournament ends."
      : "As of the last hand.";
    return [
      !isOver && note(soFar),
      isOver && ownPayments(room, ledger),
      results(room, ledger),
      (isOver || !ledger.tournament) && [el("h3", null, "Settle up"), ...settling(room, ledger)],
      button("Download CSV", () => download(`/api/tables/${room.id}/ledger.csv`)),
    ];
  });
  openDialog("Ledger", content);
}
