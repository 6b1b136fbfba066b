// Having a dicetrail service replay the records, since only it holds the games' rules.

/** The most bytes that /v1/verify takes. */
export const MOST_REPLAYED = 64 * 2 ** 20;
const WAIT_MILLISECONDS = 90_000;

/**
 * The service's report, or why there is none.
 * @param {string} url
 * @param {string | undefined} token
 * @param {Blob | undefined} body Undefined if it is too large.
 * @returns {Promise<{report?: any, why?: string}>}
 */
export async function replayBy(url, token, body) {
  if (!body) return { why: "It is too large for the service." };
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const request = { method: "POST", headers, body, signal: AbortSignal.timeout(WAIT_MILLISECONDS) };
  try {
    const response = await fetch(`${url.replace(/\/+$/, "")}/v1/verify`, request);
    const reply = await response.json();
    return response.ok ? { report: reply } : { why: `The service refused: ${reply.detail}` };
  } catch {
    return { why: "The service did not answer." };
  }
}
