/** The club's members and guests, and what the owner can do about them. */

import { api } from "../../api.js";
import { el } from "../../ui/dom.js";
import { openDialog } from "../../ui/forms/dialog.js";
import { button, field, note, select } from "../../ui/forms/fields.js";
import { ask, confirm, loaded } from "../../ui/panels/parts.js";
import { shareable } from "../../ui/shareable.js";
import { action, askName, change, SMALL, section, tools } from "./parts.js";

/** @import { Club, ClubLink, ClubPerson, Door } from "../../protocol/club.js" */

/** @type {Club} what the page shows now, as a button can outlast the answer that made it */
let shown;

/**
 * @param {string} title
 * @param {string} about
 * @param {ClubLink} link
 */
const showLink = (title, about, { path }) =>
  openDialog(
    title,
    note(about),
    loaded(() => shareable("Private link", path)),
  );

/** @param {string} name */
const privately = (name) => `Send this link to ${name} alone. It works once, within 7 days.`;

function inviteNewcomer() {
  const about = note("To admit someone who has played as a guest, use Admit beside their name.");
  const invite = async (/** @type {string} */ name) =>
    showLink(`Admit ${name}`, privately(name), await change("people", { name }));
  askName("Invite a member", "Make a link", "", invite, about);
}

/** @param {ClubPerson} person */
async function admit({ id, name }) {
  const about = `${privately(name)} Or they can open Club in the browser where they play.`;
  showLink(`Admit ${name}`, about, await change(`people/${id}/invite`));
}

/** @param {ClubPerson} person */
function letBackIn({ id, name }) {
  const submit = async () =>
    showLink(`Let ${name} back in`, privately(name), await change(`people/${id}/invite`));
  const keeps = note(
    `The link lets ${name} choose a new passphrase, and signs their other browsers out. They keep `,
    "their seat, balance and results. They lose their earlier down cards, imported hands and ",
    "drills, unless they open it in a browser that is still signed in.",
  );
  ask(`Has ${name} forgotten their passphrase?`, { label: "Make a link", submit }, keeps);
}

/** @param {ClubPerson} person */
async function signInLink({ id, name }) {
  const about =
    `If a stranger has used up the tries at ${name}'s passphrase, this link has tries of its own. ` +
    `${name} still needs the passphrase, and loses nothing.`;
  showLink(`Sign-in link for ${name}`, about, await api(`/api/club/people/${id}/sign-in-link`));
}

/** @param {ClubPerson} person */
function merge({ id, name }) {
  const others = shown.people.filter((other) => other.id !== id);
  const into = select(others.map((other) => [other.id, other.name]));
  const submit = () => change(`people/${id}/merge`, { into: Number(into.value) });
  ask(
    `Who is ${name}?`,
    { label: "Merge for good", tone: "danger", submit },
    field("The same person as", into),
    note(`That person gets ${name}'s results and balance, but no seat or down cards.`),
  );
}

/** @param {ClubPerson} person */
const rename = ({ id, name }) =>
  askName(`Rename ${name}`, "Rename", name, (name) => change(`people/${id}/name`, { name }));

/** @param {ClubPerson} person */
const remove = ({ id, name }) =>
  confirm(
    `Remove ${name} from the club?`,
    "They can no longer sign in or see the club. Their results and balance stay, and so does " +
      "any seat, which its host can take away.",
    "Remove",
    () => change(`people/${id}/remove`),
  );

/** @param {number} id */
function manage(id) {
  const person = shown.people.find((each) => each.id === id);
  if (!person) return;
  const isMember = person.standing === "member";
  /** @type {[unknown, string, (person: ClubPerson) => unknown][]} */
  const items = [
    [true, "Rename", rename],
    [isMember, "Sign-in link", signInLink],
    [isMember, "Let back in", letBackIn],
    [person.invited, "Withdraw the link", () => change(`people/${id}/withdraw`)],
    [!isMember, "Same person as…", merge],
    [isMember && !person.owner, "Remove", remove],
  ];
  const buttons = items.map(([isOffered, label, job]) => {
    const choose = () => {
      dialog.close();
      return job(person);
    };
    return Boolean(isOffered) && button(label, choose);
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(person.name, ...buttons);
}

/**
 * @param {ClubPerson} person
 * @param {Door} door
 */
function personLine(person, { owner, member }) {
  const { id, name, standing, invited } = person;
  const remarks = [
    id === member?.id && "you",
    person.owner && standing === "member" && "owner",
    standing === "former member" && standing,
    invited && (standing === "member" ? "has a link back in" : "admitted, and yet to join"),
  ].filter(Boolean);
  const label = invited ? "New link" : "Admit";
  return el(
    "li",
    null,
    el(
      "span",
      null,
      el("b", null, name),
      remarks.length > 0 && el("small", null, remarks.join(" · ")),
    ),
    owner &&
      tools(
        standing !== "member" && action(label, name, () => admit(person), id),
        action("Manage", name, () => manage(id), id),
      ),
  );
}

/**
 * @param {Club} club
 * @param {Door} door
 */
export async function membersTab(club, door) {
  shown = club;
  const list = (/** @type {ClubPerson[]} */ people) =>
    el(
      "ul",
      { class: "lines" },
      people.map((person) => personLine(person, door)),
    );
  const members = club.people.filter(({ standing }) => standing === "member");
  const guests = club.people.filter(({ standing }) => standing !== "member");
  const renameClub = () =>
    askName("Rename the club", "Rename", shown.name, (name) => change("name", { name }));
  return [
    section(
      "Members",
      door.owner && button("Invite a member", inviteNewcomer, { class: "primary" }),
      list(members),
    ),
    guests.length > 0 &&
      section(
        "Guests",
        false,
        note("Anyone who sits down in a club game is in its books, but can't see this page."),
        list(guests),
      ),
    door.owner && tools(button("Rename the club", renameClub, SMALL)),
  ];
}
