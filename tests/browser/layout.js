// Finds what is wrong with the layout of an element and all that it holds, as sentences.
(root) => {
  /** Pixels lost to rounding. */
  const SLACK = 1;
  const CONTROLS = "button, input, select, textarea, summary, a.button, nav a";
  const page = document.documentElement;
  const style = (node) => getComputedStyle(node);
  const lineage = (node) => (node ? [node, ...lineage(node.parentElement)] : []);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const words = (node) => node.ariaLabel || node.textContent.trim() || node.value || "";
  const describe = (node) => `<${node.localName} ${node.className}> "${words(node).slice(0, 40)}"`;

  /** Not so for what is there only for screen readers. */
  const isSeen = (node) =>
    node.checkVisibility({ visibilityProperty: true }) &&
    !lineage(node).some((each) => style(each).clipPath === "inset(50%)");

  /** Each line of an element's own text, less the room above and below its letters. */
  function lines(node) {
    const texts = [...node.childNodes].filter((child) => child instanceof Text && child.data.trim());
    const height = 0.75 * Number.parseFloat(style(node).fontSize);
    return texts.flatMap((text) => {
      const range = new Range();
      range.setStart(text, text.data.search(/\S/));
      range.setEnd(text, text.data.trimEnd().length);
      return [...range.getClientRects()].map(
        (box) => new DOMRect(box.x, box.y + (box.height - height) / 2, box.width, height),
      );
    });
  }

  /** The cards, controls and lines of text in an element, with their boxes. */
  function pieces(node) {
    const whole = node.matches(`.card, ${CONTROLS}`) ? [node.getBoundingClientRect()] : [];
    return [...whole, ...(node.matches(".card") ? [] : lines(node))].map((box) => ({ node, box }));
  }

  function sideways(node) {
    const isPane = node === page || (scrolls(style(node).overflowX) && !node.matches(CONTROLS));
    return isPane && node.scrollWidth > node.clientWidth + SLACK;
  }

  /** Whether a piece pokes out of the screen, its button, or a box that hides the excess. */
  function isClipped({ node, box }) {
    const pokesAcross = (edge) => box.left < edge.left - SLACK || box.right > edge.right + SLACK;
    const pokesDown = (edge) => box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;
    for (const parent of lineage(node)) {
      const { overflowX, overflowY, position } = style(parent);
      const edge = parent.getBoundingClientRect();
      if (scrolls(overflowY)) return box.left + parent.scrollLeft < edge.left - SLACK;
      const hides = overflowX !== "visible" || parent.matches("button, .button");
      if (hides && (pokesAcross(edge) || pokesDown(edge))) return true;
      if (position === "fixed") break;
    }
    return box.left + scrollX < -SLACK;
  }

  /** A number must be whole, but free text may be longer than its box. */
  const hidesDigits = (node) =>
    node.matches("input") && /^[\d,.]+$/.test(node.value) && node.scrollWidth > node.clientWidth + SLACK;

  function splitsNumber(node) {
    return [...node.childNodes].some((text) => {
      if (!(text instanceof Text)) return false;
      return [...text.data.matchAll(/\d[\d,.]*\d/g)].some(({ index, 0: digits }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + digits.length);
        return new Set([...range.getClientRects()].map((box) => box.top)).size > 1;
      });
    });
  }

  /** What sticks or scrolls is meant to pass over the rest. */
  const layer = (node) =>
    lineage(node).find((each) => {
      const { position, overflowY } = style(each);
      return position === "sticky" || position === "fixed" || scrolls(overflowY);
    });

  function overlap(a, b) {
    const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
    const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
    if (across <= SLACK || down <= SLACK) return false;
    if (a.node.contains(b.node) || b.node.contains(a.node)) return false;
    // A radio button may be the frame of its label, and a picture may hold its cards in a fan.
    const together = a.node.closest("label, figure");
    return !together?.contains(b.node) && layer(a.node) === layer(b.node);
  }

  const nodes = [root, ...root.querySelectorAll(":not(option, svg *)")].filter(isSeen);
  const all = nodes.flatMap(pieces).filter(({ box }) => box.width && box.height);
  const faults = [
    ...[page, ...nodes].filter(sideways).map((node) => `scrolls sideways: ${describe(node)}`),
    ...all.filter(isClipped).map(({ node }) => `clipped: ${describe(node)}`),
    ...nodes.filter(hidesDigits).map((node) => `clipped: ${describe(node)}`),
    ...nodes.filter(splitsNumber).map((node) => `splits a number: ${describe(node)}`),
    ...all.flatMap((a, i) =>
      all
        .slice(i + 1)
        .filter((b) => overlap(a, b))
        .map((b) => `overlap: ${describe(a.node)} and ${describe(b.node)}`),
    ),
  ];
  return [...new Set(faults)];
}
