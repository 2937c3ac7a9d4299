/** The site's pages. A page that loads this module gets them in its header. */

import { el } from "./dom.js";

const PAGES = {
  "/": "Play",
  "/chart": "Chart",
  "/odds": "Odds",
  "/solver": "Solver",
  "/replayer": "Replayer",
  "/stats": "Stats",
  "/rules": "Rules",
};

const links = Object.entries(PAGES).map(([href, title]) =>
  el("a", { href, "aria-current": href === location.pathname ? "page" : null }, title),
);
document.querySelector(".site-header")?.append(el("nav", { "aria-label": "Site" }, links));
