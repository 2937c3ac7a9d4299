/** The form that searches, filters and sorts a library's hands, and shows what is chosen. */

import { el, fill } from "../../ui/dom.js";
import { button, field, toggle } from "../../ui/forms/fields.js";
import {
  chosenIn,
  dayFields,
  menu,
  SPLITS,
  STREETS,
  tableFields,
} from "../../ui/histories/filters.js";

/** @import { StatsChoices } from "../../protocol/stats.js" */

const PAUSE_MS = 350;
const SORTS = Object.entries({
  added: "First added",
  "-date": "Newest",
  date: "Oldest",
  "-result": "Biggest win",
  result: "Biggest loss",
  "-pot": "Biggest pot",
  pot: "Smallest pot",
  cards: "Best start",
  "-cards": "Worst start",
  "-street": "Latest street",
  street: "Earliest street",
  "-stakes": "Highest stakes",
  stakes: "Lowest stakes",
  "-number": "Highest number",
  number: "Lowest number",
  player: "Player, A to Z",
  "-player": "Player, Z to A",
});
const REACHED = [...STREETS.map((name, i) => [`${i + 3}`, `${name} street`]), ["8", "Showdown"]];
const RESULTS = { won: "Won", lost: "Lost", "all-in": "All-in adjusted", unfinished: "Unfinished" };
const TAKEN = { true: "Yes", false: "No" };
/** @type {Record<string, string>} */
const GROUPS = { ...SPLITS, class: "Start", currency: "In" };

/** @param {StatsChoices} choices */
function statOptions({ shares, street_shares }) {
  const byStreet = Object.entries(street_shares).flatMap(([key, title]) =>
    STREETS.map((street, i) => [`${key}_${i + 3}`, `${title}: ${street.toLowerCase()} street`]),
  );
  return [...Object.entries(shares), ...byStreet];
}

/**
 * @param {StatsChoices} choices
 * @param {URLSearchParams} chosen
 */
function filterFields(choices, chosen) {
  /** @type {(name: string, props?: object) => HTMLInputElement} */
  const input = (name, props) =>
    el("input", { name, value: chosen.get(name), autocomplete: "off", ...props });
  /** @type {(label: string, name: string) => HTMLElement} */
  const tick = (label, name) =>
    toggle(label, input(name, { type: "checkbox", value: "true", checked: chosen.has(name) }));
  const cards = input("cards", { placeholder: "A23, xx7", spellcheck: "false", maxlength: 200 });
  const amount = { inputmode: "decimal", placeholder: "Big bets" };
  return [
    ...tableFields(choices, chosen, "Anyone"),
    field("Starting cards", cards, "Door card last"),
    ...dayFields(chosen),
    menu(chosen, "Reached", "street", "Any street", REACHED.slice(1)),
    menu(chosen, "Result", "result", "Any", Object.entries(RESULTS)),
    field("Pot at least", input("least_pot", amount)),
    field("Pot at most", input("most_pot", amount)),
    menu(chosen, "Stat", "stat", "Any", statOptions(choices)),
    menu(chosen, "Did it", "taken", "Either way", Object.entries(TAKEN)),
    tick("Starred", "starred"),
    tick("With a note", "noted"),
    ...["counted", "by", "group"].map((name) => input(name, { type: "hidden" })),
  ];
}

/**
 * What a control that is set says, in words.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {URLSearchParams} chosen
 */
function described(control, chosen) {
  const label = control.labels?.[0]?.textContent;
  if (control.name === "counted") return "As counted in Stats";
  if (control.name === "group") return `${GROUPS[chosen.get("by") ?? ""]}: ${control.value}`;
  if (control.type === "checkbox") return label;
  const isWorded = control instanceof HTMLSelectElement && control.name !== "player";
  const value = isWorded ? control.selectedOptions[0]?.text : control.value;
  return control.name === "stat" ? value : label && `${label}: ${value}`;
}

/**
 * @param {StatsChoices} choices
 * @param {URLSearchParams} chosen
 * @param {(chosen: URLSearchParams) => void} onChange
 */
export function searchForm(choices, chosen, onChange) {
  const props = { type: "search", name: "text", maxlength: 200, autocomplete: "off" };
  const text = el("input", {
    ...props,
    value: chosen.get("text"),
    placeholder: "Number, name or note",
  });
  const sort = menu(chosen, "Sort", "sort", "Last added", SORTS);
  const fields = el("div", { class: "filters" }, filterFields(choices, chosen));
  const summary = el("summary", null, "Filters");
  const set = el("div", { class: "actions chosen" });
  const form = el(
    "form",
    { class: "search", role: "search", "aria-label": "Hands" },
    el("div", { class: "filters" }, field("Search", text), sort),
    el("details", { class: "fold" }, summary, fields),
    set,
  );
  const controls = [...fields.querySelectorAll("input"), ...fields.querySelectorAll("select")];
  let timer = 0;

  /** @param {(string | undefined)[]} names */
  function clear(names) {
    for (const control of controls.filter(({ name }) => names.includes(name))) {
      if (control instanceof HTMLInputElement && control.type === "checkbox")
        control.checked = false;
      else control.value = "";
    }
    summary.focus();
    changed();
  }

  function showChosen() {
    form.taken.disabled = !form.stat.value;
    const now = chosenIn(form);
    const buttons = controls.map((control) => {
      const words = now.has(control.name) && described(control, now);
      const remove = () => clear([control.name, { group: "by", stat: "taken" }[control.name]]);
      return words && button(words, remove, { class: "small", "aria-label": `Remove ${words}` });
    });
    const all = () => clear(controls.map(({ name }) => name));
    const isMany = buttons.filter(Boolean).length > 1;
    fill(set, buttons, isMany && button("Clear filters", all, { class: "small quiet" }));
  }

  function changed() {
    clearTimeout(timer);
    showChosen();
    onChange(chosenIn(form));
  }

  text.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(changed, PAUSE_MS);
  });
  text.addEventListener("keydown", ({ key }) => key === "Enter" && changed());
  // The search box has been heard already, and redrawing as it loses focus would swallow a click.
  form.addEventListener("change", ({ target }) => target !== text && changed());
  form.addEventListener("submit", (event) => event.preventDefault());
  showChosen();
  return form;
}
