// What `dicetrail/verify.js` exports. docs/verifying.md shows it in use.

import type { Fields, SignedRecord } from "../client/types.js";

/** Text, bytes, parsed JSON, a Blob or a stream. */
export type Input = string | object;

export interface Check {
  /** The layer, such as `authentic`. */
  name: string;
  status: "passed" | "unchecked" | "failed";
  code?: string;
  detail?: string;
  /** The record's place in the input, from 1, and on its trail. */
  position?: number;
  index?: number | null;
}

export interface Verdict {
  valid: boolean;
  checks: Check[];
  /** Read results from these: whatever the input wraps around them is not signed. */
  records: SignedRecord[];
  /** Why each of the first 50 bad records failed. */
  failures: Check[];
  failedRecords: number;
  /** Each record that is not plain play. Only a service's list has `text`. */
  ownersWord: { index: number; kind: string; subject?: string | null; text?: string }[];
  /** What the records prove, counted for the page to word. */
  claims: Fields;
  /** The report of `service`, as /openapi.json describes it. */
  replay?: Fields;
}

export interface VerifySettings {
  /** The public keys that you trust, as hex or as the entries of /v1/keys. */
  keys?: string | (string | { public_key: string })[];
  /** Records kept from earlier, which the trail must still contain. */
  held?: Input;
  /** The URL of a dicetrail that replays the records, and a credential if it needs one. */
  service?: string;
  token?: string;
  /** How many of the last records to return. Default: all. */
  keep?: number;
  /** Awaited before each record. A Blob or a stream has no `total`. */
  onProgress?: (done: number, total?: number) => unknown;
}

/** Verify a record or a run of records. Rejects with `Unreadable` if there is none. */
export function verify(input: Input, settings?: VerifySettings): Promise<Verdict>;

/** Input that is not JSON, or that holds no record. */
export class Unreadable extends Error {}

/** A value's RFC 8785 form. */
export function canonical(value: unknown): string;
export function taggedHash(tag: string, ...parts: (string | Uint8Array)[]): string;
/** The dice of a seed, as a function from a die's sides to its face. */
export function diceOf(seed: string): (sides: number) => number;
export function keyId(publicKey: string): string;
