// Biome lints. Stylelint only checks the style sheets against the browserslist in package.json.

/** A browser that lacks one of these has no use for it. */
const HARMLESS = [
  "properties.forced-color-adjust",
  "properties.text-size-adjust",
  "selectors.-webkit-inner-spin-button",
];

export default {
  // It needs tslib without saying so, which is why package.json lists that.
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    // The plugin overlooks these.
    "max-nesting-depth": [0, { message: "Safari 16 has no nesting" }],
    "declaration-property-value-disallowed-list": [
      { content: [/" \/ "/] },
      { message: "Safari 16 has no alternative text in content" },
    ],
    "rule-selector-property-disallowed-list": [
      { "/./": ["user-select", "backdrop-filter"] },
      { message: (_, name) => `Write only -webkit-${name}, which Safari needs` },
    ],
  },
};
