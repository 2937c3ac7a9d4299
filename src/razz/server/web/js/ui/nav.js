/** The site's pages. A page that loads this module gets them in its header. */

import "./glossary/terms-in-text.js";
import { el } from "./dom.js";

/** Each section's link leads to its first page. A section of several pages also lists them. */
const SECTIONS = {
  Play: { "/": "Play" },
  Club: { "/club": "Club" },
  Learn: { "/learn": "Lessons", "/rules": "Rules", "/glossary": "Glossary" },
  Practice: { "/practice": "Practice" },
  Study: {
    "/builder": "Builder",
    "/chart": "Chart",
    "/odds": "Odds",
    "/solver": "Solver",
    "/replayer": "Replayer",
    "/stats": "Stats",
  },
};

const here = location.pathname;
const sections = Object.entries(SECTIONS);
const [section, pages = {}] = sections.find(([, pages]) => here in pages) ?? [];

const sectionLinks = sections.map(([title, pages]) =>
  el("a", { href: Object.keys(pages)[0], "aria-current": title === section || null }, title),
);
const pageLinks = Object.entries(pages).map(([href, title]) =>
  el("a", { href, "aria-current": href === here ? "page" : null }, title),
);

const header = document.querySelector(".site-header");
header?.append(el("nav", { class: "site-sections", "aria-label": "Site" }, sectionLinks));
if (pageLinks.length > 1) {
  header?.append(el("nav", { class: "site-pages", "aria-label": section }, pageLinks));
}
