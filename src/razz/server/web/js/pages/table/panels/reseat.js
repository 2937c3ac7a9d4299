/** Asking the host for a seat whose browser was lost. */

import { save } from "../../../store.js";
import { signInOffer } from "../../../ui/club.js";
import { toast } from "../../../ui/dom.js";
import { field, note, select } from "../../../ui/forms/fields.js";
import { ask } from "../../../ui/panels/parts.js";
import { askEveryone } from "./field.js";

/** @param {import("../room.js").Room} room */
export async function openReseat(room) {
  const others = (await askEveryone(room)).filter(({ id, bot }) => !bot && id !== room.me?.id);
  if (!others.length) return toast("Nobody else has had a seat here.");
  const who = select(others.map(({ id, name }) => [id, name]));
  const submit = async () => {
    const { code } = await room.send({ type: "ask_reseat", player: Number(who.value) });
    save(`reseat.${room.id}`, code ?? "");
    dispatchEvent(new Event("reseat"));
  };
  ask(
    "Get your seat back",
    { label: "Ask for it", submit },
    signInOffer(room.id),
    note("The host can move your seat to this browser. You will get a code to tell them."),
    note("If you are the host, the person who runs this server is asked."),
    note("If you are in a hand when they approve, it is checked or folded."),
    field("Who are you?", who),
  );
}
