// HTTP, with time-outs and retries.

import { OutcomeUnknown, Problem } from "./errors.js";

/** @import { Fields, Settings } from "./types.js" */

const FIRST_WAIT = 0.1;
const LONGEST_WAIT = 5;
// A 500 is a fault in the service, which waiting seldom cures.
const TRIES_AFTER_A_FAULT = 3;
// What the service's own endpoints send besides JSON.
const OTHER_TYPES = /^(application\/jsonl|text\/csv|text\/event-stream)/;
// Node 18 has no global `crypto`. Bundlers leave an import alone if its name is a variable.
const NODE_CRYPTO = "node:crypto";

/** 128 random bits. `crypto.randomUUID` is withheld over plain HTTP. */
export async function randomHex() {
  /** @type {Crypto} */
  const source = globalThis.crypto ?? (await import(NODE_CRYPTO)).webcrypto;
  const bytes = source.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Seconds to wait after so many failures in a row.
 * @param {number} failures
 * @param {Problem} [problem]
 */
export const backoff = (failures, problem) =>
  (problem?.retryAfter ?? 0) + Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** failures) * (0.5 + Math.random() / 2);

/**
 * @param {number} seconds
 * @param {AbortSignal} [signal] Ends the wait early.
 * @returns {Promise<void>}
 */
export function pause(seconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener("abort", wake);
  });
}

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem({ code: "unreachable", detail: "The reply is not JSON, so it is not the service's." });
  }
}

/** @param {Response} response */
function refuseOtherTypes({ headers }) {
  const detail = "This endpoint sends no JSON. Use `export` or `follow`, or download it.";
  if (OTHER_TYPES.test(headers.get("Content-Type") ?? "")) throw new Problem({ code: "not_json", detail });
}

/** @param {Response} response */
async function problemOf(response) {
  const { status, headers } = response;
  const ours = headers.get("Content-Type")?.startsWith("application/problem+json");
  const members = ours ? await response.json() : {};
  // It is a number of seconds or a date.
  const after = headers.get("Retry-After") ?? "";
  const retry_after =
    Number(after) || Math.max(0, (Date.parse(after) - Date.now()) / 1000) || members.retry_after;
  const detail = `The service answered ${status}.`;
  return new Problem({ code: "http_error", detail, ...members, status, retry_after });
}

export class Connection {
  #token;
  #timeout;
  #deadline;
  #onRetry;

  /** @param {Settings} settings */
  constructor({ url, token, timeout = 20, deadline = 30, onRetry }) {
    this.url = url.trim().replace(/\/+$/, "");
    if (!/^https?:\/\/[^/]/i.test(this.url)) throw new TypeError("The url starts with http:// or https://.");
    if (token && !/^[ -~]+$/.test(token)) throw new TypeError("A token or API key is one line of ASCII.");
    this.#token = token;
    this.#timeout = timeout;
    this.#deadline = deadline;
    this.#onRetry = onRetry;
  }

  /**
   * One try, which yields the reply's text as it arrives.
   * @param {string} method
   * @param {string} path
   * @param {{body?: string, key?: string, signal?: AbortSignal, timeout?: number, onResponse?: (response: Response) => void}} how
   */
  async *stream(method, path, { body, key, signal, timeout = this.#timeout, onResponse }) {
    const headers = new Headers();
    if (this.#token) headers.set("Authorization", `Bearer ${this.#token}`);
    if (body) headers.set("Content-Type", "application/json");
    if (key) headers.set("Idempotency-Key", key);
    const line = new AbortController();
    const hangUp = () => line.abort();
    /** @type {<T>(answer: Promise<T>) => Promise<T>} */
    const inTime = (answer) => {
      const timer = setTimeout(hangUp, timeout * 1000);
      return answer.finally(() => clearTimeout(timer));
    };
    signal?.addEventListener("abort", hangUp);
    try {
      const response = await inTime(fetch(this.url + path, { method, headers, body, signal: line.signal }));
      if (!response.ok) throw await inTime(problemOf(response));
      onResponse?.(response);
      const reader = response.body?.getReader();
      const decoder = new TextDecoder();
      for (let read; reader && !(read = await inTime(reader.read())).done;) {
        yield decoder.decode(read.value, { stream: true });
      }
    } catch (error) {
      if (error instanceof Problem) throw error;
      const why = line.signal.aborted ? "did not answer in time" : "cannot be reached";
      const problem = new Problem({ code: "unreachable", detail: `The service at ${this.url} ${why}.` });
      throw Object.assign(problem, { cause: error });
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  /**
   * The reply, after as many tries as the deadline allows. A request with a `key` changes something, so it ends
   * in `OutcomeUnknown` if a try may have got through unanswered.
   * @param {string} method
   * @param {string} path
   * @param {{fields?: Fields, key?: string, read?: (text: string) => any, inDoubt?: boolean}} [request]
   * @returns {Promise<any>}
   */
  async send(method, path, { fields = {}, key, read = parsed, inDoubt = false } = {}) {
    const body = method === "POST" ? JSON.stringify(fields) : undefined;
    const given = body ? [] : Object.entries(fields).filter(([, value]) => value != null);
    const target = given.length ? `${path}?${new URLSearchParams(given)}` : path;
    const onResponse = read === parsed ? refuseOtherTypes : undefined;
    const end = performance.now() + this.#deadline * 1000;
    for (let failures = 1; ; failures++) {
      try {
        let text = "";
        for await (const chunk of this.stream(method, target, { body, key, onResponse })) text += chunk;
        return read(text);
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        inDoubt ||= problem.passing && problem.status !== 429;
        const wait = backoff(failures, problem);
        const hopeless = problem.status === 500 && failures >= TRIES_AFTER_A_FAULT;
        if (problem.passing && !hopeless && performance.now() + wait * 1000 < end) {
          this.#onRetry?.(problem, wait);
          await pause(wait);
        } else if (key && inDoubt && (problem.passing || problem.status === 401 || problem.code === "key_revoked")) {
          // A token that has since been revoked cannot ask what became of its call.
          throw new OutcomeUnknown(problem);
        } else throw problem;
      }
    }
  }
}
