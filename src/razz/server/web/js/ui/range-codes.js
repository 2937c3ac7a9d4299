/** A range may be a code, which is its board and then its weights. */

/** @param {string} range */
export const withoutWeights = (range) => range.replace(/\.eN.*/, "");
