// Finding a request in the API's table of operations, which says how the page must treat it.

/**
 * @typedef {object} Operation
 * @property {string} method
 * @property {string} path with "{id}" for a game's id
 * @property {boolean | Record<string, string>} searches An object gives patterns by argument.
 *   The request then searches if any argument's whole value matches its pattern.
 * @property {boolean} must_be_stored it has failed if the browser does not store what it changes
 */

/**
 * A request that is not in the table is left for Python to refuse.
 * @param {Operation[]} operations
 * @param {{method: string, path: string, body: string | Blob}} request a string body is JSON
 */
export function describeRequest(operations, { method, path, body }) {
  const [address, query] = path.split("?");
  const general = address.replace(/^\/games\/[^/]+/, "/games/{id}");
  const operation = operations.find((each) => each.method === method && each.path === general);
  const { searches = false, must_be_stored = false } = operation ?? {};
  return {
    search: typeof searches === "boolean" ? searches : matches(searches, query, body),
    mustBeStored: must_be_stored,
  };
}

/** @param {Record<string, string>} patterns @param {string | undefined} query @param {string | Blob} body */
function matches(patterns, query, body) {
  const given = {
    ...Object.fromEntries(new URLSearchParams(query)),
    ...(typeof body === "string" && body && JSON.parse(body)),
  };
  return Object.entries(patterns).some(([name, pattern]) => {
    const value = given[name] ?? null;
    return value !== null && new RegExp(`^(?:${pattern})$`).test(String(value));
  });
}
