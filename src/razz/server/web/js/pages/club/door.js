/** The ways in: starting the club, joining it, and signing in. */

import { api, rememberedName, rememberName } from "../../api.js";
import { el } from "../../ui/dom.js";
import { button, checkbox, field, form, nameInput, note, toggle } from "../../ui/forms/fields.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Door, Founding, Invitation, Joining, SigningIn } from "../../protocol/club.js" */

/** @typedef {(door: Door) => unknown} Enter */

const IF_FORGOTTEN =
  "If you forget it, the owner can let you back in. You would keep your seat, balance and " +
  "results, but not your earlier down cards, imported hands or drills, so that the owner " +
  "can't take them this way.";
const IS_OWNERS =
  "This browser is the server's owner, so whoever knows this passphrase will be the owner too.";

/**
 * A box for a passphrase, which can be shown so that it need not be typed twice.
 * @param {string} label
 * @param {"new-password" | "current-password"} autocomplete
 */
export function passphraseField(label, autocomplete, key = "passphrase") {
  const asTyped = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const input = el("input", { type: "password", autocomplete, "data-field": key, ...asTyped });
  const isNew = autocomplete === "new-password";
  const node = field(label, input, isNew && "At least 10 characters. Unrelated words are best.");
  const show = button(
    "Show",
    () => {
      const isShown = input.type === "password";
      input.type = isShown ? "text" : "password";
      show.textContent = isShown ? "Hide" : "Show";
    },
    { class: "quiet small reveal" },
  );
  input.after(show);
  node.classList.add("passphrase");
  return { input, node };
}

export const ifForgotten = () => note(IF_FORGOTTEN);

/** @param {string} text */
const caution = (text) => el("p", { class: "caution" }, text);

/**
 * @param {string} title
 * @param {Child[]} parts
 */
export const card = (title, ...parts) =>
  el("div", { class: "door sheet" }, el("div", { class: "stack" }, el("h1", null, title), parts));

/**
 * @param {string} path
 * @param {Founding | Joining | SigningIn} body
 * @param {Enter} enter
 */
async function knock(path, body, enter) {
  /** @type {Door} */
  const door = await api(`/api/club${path}`, body);
  rememberName(door.member?.name ?? "");
  await enter(door);
}

/** @param {Enter} enter */
export function founding(enter) {
  const club = el("input", { autocomplete: "off", "data-field": "club" });
  const [name, { input, node }] = [nameInput(), passphraseField("Passphrase", "new-password")];
  const submit = () =>
    knock("", { club: club.value, name: name.value, passphrase: input.value }, enter);
  return card(
    "Start a club",
    note(
      "A club keeps your games, results and balance from one night to the next. Its members ",
      "are the same people in any browser. Guests still need only a link and a name.",
    ),
    form(
      { label: "Start the club", submit },
      field("The club's name", club),
      field("Your name", name),
      node,
      note(
        "It makes you the server's owner in any browser. If you forget it, the owner's link lets ",
        "you back in, but without your earlier down cards.",
      ),
    ),
  );
}

/**
 * @param {Door} door
 * @param {Invitation} invitation
 * @param {string | null} code
 * @param {Enter} enter
 */
export function joining({ guest, owner }, { club, name, returning, moves }, code, enter) {
  const { input, node } = passphraseField("Passphrase", "new-password");
  const submit = () => knock("/join", { code, passphrase: input.value }, enter);
  const named = el("input", { value: name, readonly: true, autocomplete: "username" });
  const elsewhere =
    "You have played in another browser. Here you keep your seat, balance and results, but not " +
    "your earlier down cards, and a hand that you are in is checked or folded. To keep " +
    "everything, open this link in that browser instead.";
  return card(
    returning ? `Back to ${club}` : `Join ${club}`,
    note("With your name and a passphrase you are the same person in any browser, at any address."),
    moves && caution(elsewhere),
    guest && guest !== name && caution(`${guest}'s results in this browser become ${name}'s.`),
    owner && caution(IS_OWNERS),
    form(
      { label: returning ? "Set the passphrase" : "Join the club", submit },
      field("Your name", named),
      node,
      ifForgotten(),
    ),
  );
}

/**
 * @param {Door} door
 * @param {{key: string | null, table: string | null}} held
 * @param {Enter} enter
 */
export function signInForm({ guest, signed_in }, held, enter) {
  const props = { value: rememberedName(), autocomplete: "username", "data-field": "name" };
  const [name, bring] = [el("input", props), checkbox(false)];
  const { input, node } = passphraseField("Passphrase", "current-password");
  const mayBring = guest !== null && !signed_in;
  // On a friend's phone the guest is someone else, so this is ticked only if the names agree.
  name.oninput = () => {
    const typed = name.value.trim().toLowerCase();
    bring.checked = mayBring && guest.toLowerCase().replace(/ \d+$/, "") === typed;
  };
  name.dispatchEvent(new Event("input"));
  const submit = () => {
    const who = { name: name.value, passphrase: input.value };
    return knock("/sign-in", { ...who, ...held, bring: bring.checked }, enter);
  };
  return form(
    { label: "Sign in", submit },
    field("Your name", name),
    node,
    mayBring && toggle(`I played here as the guest ${guest}: keep that seat and results`, bring),
  );
}

/** @param {Enter} enter */
const formerMember = (enter) =>
  el(
    "div",
    { class: "stack" },
    note("You are no longer a member. This browser keeps your seats and hands until it signs out."),
    button("Sign out", async () => enter(await api("/api/club/sign-out", {}))),
  );

/**
 * @param {Door} door
 * @param {{key: string | null, table: string | null}} held
 * @param {Enter} enter
 */
export const signingIn = (door, held, enter) =>
  card(
    "Sign in to the club",
    signInForm(door, held, enter),
    note("Not a member yet, or forgotten your passphrase? Ask the club's owner for a link."),
    door.signed_in && formerMember(enter),
    held.table && el("a", { href: `/t/${held.table}` }, "Back to the table"),
  );

export const noClub = () =>
  card(
    "No club yet",
    note(
      "A club keeps games, results and a balance from one night to the next. Whoever runs this ",
      "server can start one here, after opening the owner's link that it printed.",
    ),
  );
