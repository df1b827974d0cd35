// The files that the build made from Python's own answers.

/** The address is relative to the bundle, which lies in the version's site/. @param {string} name */
export const fetchData = (name) => fetch(new URL(`../data/${name}.json`, import.meta.url));
