// Biome lints. ESLint only checks the scripts against the browserslist in package.json.

import compat from "eslint-plugin-compat";

export default [compat.configs["flat/recommended"]];
