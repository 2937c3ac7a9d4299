/** Fixing the play at a point. */

import { el, percent } from "../../ui/dom.js";
import { VERBATIM } from "../../ui/forms/card-errors.js";
import { openDialog } from "../../ui/forms/dialog.js";
import { field, form, note, row, select } from "../../ui/forms/fields.js";
import { handTitle, titled } from "../../ui/strategy/play.js";
import { playerName } from "./address.js";

/** @import { LockableHand, LockRequest, WalkedPoint } from "../../protocol/solver.js" */

/** @param {LockRequest} lock */
export function describeLock({ line, frequencies, hands, player }) {
  const taken = Object.entries(frequencies).filter(([, share]) => share);
  const shares = taken.map(([action, share]) => `${action} ${percent(share, 0)}`).join(", ");
  const who = player === null ? "Locked" : `${playerName(player)} is locked`;
  const where = el("b", null, `${who} ${line ? `after ${line}` : "at the start"}: `);
  return el("span", null, where, shares, hands && el("code", { title: hands }, hands));
}

/**
 * @param {WalkedPoint} point
 * @param {LockableHand | undefined} chosen
 * @param {(lock: LockRequest) => Promise<void>} onLock throws if the lock is refused
 * @param {boolean} isLater whether the point is on a street that was solved after the first
 */
export function openLockDialog({ actor, actions, line, groups, hands }, chosen, onLock, isLater) {
  const inGroup = (/** @type {string} */ name) => hands.filter(({ group }) => group === name);
  const notation = (/** @type {LockableHand[]} */ some) =>
    some.map((hand) => hand.notation).join(", ");
  const which = select([
    ["", "The whole range"],
    ...(chosen ? [[chosen.notation, `Only ${handTitle(chosen)}`]] : []),
    ...groups.map(({ name }) => [notation(inGroup(name)), titled(name)]),
  ]);
  const range = el("input", { ...VERBATIM, placeholder: "Every hand" });
  which.onchange = () => {
    range.value = which.value;
  };
  const shares = actions.map((_, index) =>
    el("input", { type: "number", min: 0, max: 100, step: "any", value: index ? 0 : 100 }),
  );
  const submit = async () => {
    const pairs = actions.map((action, index) => [action, Number(shares[index]?.value) / 100]);
    const frequencies = Object.fromEntries(pairs);
    const held = range.value.trim() || null;
    await onLock({ line: line.join(" "), frequencies, hands: held, player: actor });
    dialog.close();
  };
  const dialog = openDialog(
    `Lock ${playerName(actor ?? 0)}'s play`,
    form(
      { label: "Lock and solve", submit },
      note("Everything else is solved around the lock, which shows how to exploit a habit."),
      isLater && note("It binds only this street's solve: earlier streets don't allow for it."),
      field("Hands", which),
      field("As a range", range, "Write any range here, with this player's board."),
      row(...shares.map((input, index) => field(`${titled(actions[index] ?? "")} %`, input))),
    ),
  );
}
