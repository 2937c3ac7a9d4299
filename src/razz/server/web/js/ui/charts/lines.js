/** A line chart. Its labels are ordinary text around a stretched drawing, so it fits any width. */

import { el } from "../dom.js";

/**
 * @typedef {object} Chart
 * @property {string} label what it shows, for those who can't see it
 * @property {{colour: number, points: [number, number][], dashed?: boolean}[]} lines
 * @property {[number, string][]} across ticks, of which the first and last are the edges
 * @property {[number, string][]} up
 * @property {boolean} [dots]
 */

/**
 * @param {string} d
 * @param {string} kind
 */
function path(d, kind) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", "path");
  node.setAttribute("d", d);
  node.setAttribute("class", kind);
  return node;
}

/**
 * @param {[number, string][]} ticks
 * @returns {(value: number) => number} from 0 to 100
 */
function scale(ticks) {
  const [least, most] = [ticks[0]?.[0] ?? 0, ticks.at(-1)?.[0] ?? 0];
  return (value) => (100 * (value - least)) / (most - least || 1);
}

/**
 * @param {string} kind
 * @param {[number, string][]} ticks
 */
function axis(kind, ticks) {
  const labels = ticks.map(([value, text]) => {
    const label = el("span", null, text);
    label.style.setProperty("--at", `${scale(ticks)(value)}%`);
    return label;
  });
  return el("div", { class: kind }, labels);
}

/** @param {Chart} chart */
export function lineChart({ label, lines, across, up, dots }) {
  const [x, y] = [scale(across), scale(up)];
  const drawing = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  drawing.setAttribute("viewBox", "0 0 100 100");
  drawing.setAttribute("preserveAspectRatio", "none");
  drawing.append(...up.map(([at]) => path(`M0 ${100 - y(at)}H100`, at ? "grid" : "grid zero")));
  for (const { colour, points, dashed } of lines) {
    const places = points.map(([a, b]) => `${x(a)} ${100 - y(b)}`);
    drawing.append(path(`M${places.join("L")}`, `colour-${colour}${dashed ? " dashed" : ""}`));
    if (dots) drawing.append(path(`M${places.join("h0M")}h0`, `colour-${colour} dots`));
  }
  const frame = { class: "line-chart", role: "img", "aria-label": label };
  return el("div", frame, axis("up", up), drawing, axis("across", across));
}

/**
 * The mark that stands for a line, beside its name.
 * @param {number} colour
 */
export const swatch = (colour, dashed = false) =>
  el("i", { class: `swatch colour-${colour}${dashed ? " dashed" : ""}` });
