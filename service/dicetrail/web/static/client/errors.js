// What the client throws. types.d.ts describes each.

/** @import { ProblemMembers, SignedRecord } from "./types.js" */

export class Problem extends Error {
  name = "Problem";

  /** @param {ProblemMembers} members */
  constructor({ code, detail, status = 0, errors = [], advice, record, retry_after, index }) {
    super(errors.map((fault) => fault.detail).join(" ") || detail);
    this.code = code;
    this.status = status;
    this.errors = errors;
    this.advice = advice;
    this.record = record;
    this.retryAfter = retry_after;
    this.index = index;
  }

  get passing() {
    return this.code === "unreachable" || this.status === 429 || this.status >= 500;
  }
}

export class OutcomeUnknown extends Problem {
  name = "OutcomeUnknown";
  /** @type {() => Promise<any>} Set by `resumable`, which knows the whole call. */
  resume = () => Promise.reject(this);

  /** @param {Problem} cause */
  constructor(cause) {
    const detail = `Outcome unknown: the call may have been recorded. ${cause.message}`;
    super({ code: "outcome_unknown", detail, retry_after: cause.retryAfter });
    this.cause = cause;
  }
}

export class Unproved extends Problem {
  name = "Unproved";

  /**
   * @param {string} code
   * @param {string} detail
   * @param {SignedRecord} [record]
   */
  constructor(code, detail, record) {
    super({ code, detail: `The service's reply cannot be trusted. ${detail}`, record });
  }
}
