// The files that the build made from Python's own answers.

/** @param {string} name */
export const fetchData = (name) => fetch(new URL(`../../data/${name}.json`, import.meta.url));
