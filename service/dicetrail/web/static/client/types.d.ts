// The client's public interface. Its modules take their types from here.

/** The fields of a request, a result or another reply, as /openapi.json describes them. */
export type Fields = { [name: string]: any };

/** The signed statement about a record. */
export interface Proof {
  format: number;
  time: string;
  source: "joint" | "committed" | "fresh" | "caller" | "entered" | "none";
  hash: string;
  key_id: string;
  trail?: string;
  index?: number;
  actor?: string;
  role?: "owner" | "player";
  visibility?: "public" | "gm" | "blind";
  [name: string]: any;
}

/** A record, or its view. A hidden one has only its `proof`, and for its roller its `id`. */
export interface SignedRecord<Result = any> {
  proof: Proof;
  id?: string;
  operation?: string;
  result?: Result;
  error?: { code: string; errors: Fault[] };
  /** Every die in order, as `[sides, face]`. */
  draws?: [number, number][];
  [name: string]: any;
}

export interface Fault {
  code: string;
  detail: string;
  pointer: string;
  position?: number | null;
}

export interface Settings {
  /** The service's address, such as `http://127.0.0.1:8000`. */
  url: string;
  /** A trail's token or an API key. */
  token?: string | null;
  /** The public keys that you trust, in hex. Unset, they are fetched once, and are only the server's word. */
  keys?: string[];
  /** Whether rolls on a trail are joint. Default: true. */
  joint?: boolean;
  /** Seconds of silence that end one try. Default: 20. */
  timeout?: number;
  /** Seconds after which a request is not tried again. Default: 30. */
  deadline?: number;
  /** Called before each wait for another try. */
  onRetry?: (problem: Problem, seconds: number) => void;
  /**
   * Called when a roll needs new dice, with the record that used up its commitment: a resume, or a roll made
   * with this token elsewhere. If you made no such roll, the operator did. Default: a warning on the console.
   */
  onRedraw?: (record: SignedRecord) => void;
  /** Where each roller's secret and count of refusals are kept. Default: a browser's localStorage, or memory. */
  storage?: { getItem(name: string): string | null; setItem(name: string, text: string): void };
}

export interface CallSettings {
  /** Default: a new random one. */
  idempotencyKey?: string;
}

export interface FeedSettings {
  /** The index to start from. Default: the next record. */
  cursor?: number;
  /** Ends the feed. */
  signal?: AbortSignal;
  /** Told when the connection comes up or goes down. */
  onLive?: (live: boolean) => void;
  /** Told that the trail has lost its records from `index` on. The feed goes on from there. Default: a warning. */
  onHistoryChanged?: (index: number) => void;
}

export class Client {
  constructor(settings: Settings);
  readonly url: string;
  /** The id of the token's trail; null for an API key or no token. */
  readonly trail: string | null;
  /** Whether the keys were given, or are the server's word. */
  readonly keySource: "given" | "server";

  /** A client with the same settings and keys, under another token. */
  withToken(token: string | null): Client;
  /** The public keys under which replies are checked. */
  keys(): Promise<string[]>;

  /** Run an operation, such as `1x.act`, and return its checked record. Options such as `actor` go in `request`. */
  call<Result = any>(
    operation: string,
    request?: Fields,
    settings?: CallSettings,
  ): Promise<SignedRecord<Result>>;
  /** Short for a call of `dice.roll`. */
  roll(expression: string, options?: Fields, settings?: CallSettings): Promise<SignedRecord>;
  /** Run an operation for each of a campaign's player characters. For the owner. */
  party(
    operation: string,
    request?: Fields,
    options?: Fields,
    settings?: CallSettings,
  ): Promise<SignedRecord>;
  /** Play the game master's side up to a player's turn. For the owner. */
  tactics(options?: Fields, settings?: CallSettings): Promise<SignedRecord>;
  /** Ask a query, such as `dice.odds`, and return its result, which is neither recorded nor signed. */
  query<Result = any>(name: string, request?: Fields): Promise<Result>;

  /** Any endpoint: `/v1/systems`, or without the first slash one of this trail's, such as `game`. */
  get<Reply = any>(path?: string, fields?: Fields): Promise<Reply>;
  post<Reply = any>(path: string, fields?: Fields, settings?: CallSettings): Promise<Reply>;
  delete<Reply = any>(path?: string, fields?: Fields, settings?: CallSettings): Promise<Reply>;

  /** One checked record. */
  record(id: string): Promise<SignedRecord>;
  /** The trail's records so far from the index `cursor`, each checked and linked to the one before. */
  records(cursor?: number): AsyncGenerator<SignedRecord, void>;
  /** The same as they are made, until the trail is closed. It reconnects by itself. */
  follow(settings?: FeedSettings): AsyncGenerator<SignedRecord, void>;
  /** The whole trail as JSON Lines, for a verifier. It is not checked here. */
  export(): Promise<string>;
  /** The address of the page that shows and checks a record; null if it is hidden and has no id. */
  link(record: SignedRecord): string | null;
}

export interface ProblemMembers {
  code: string;
  detail?: string;
  status?: number;
  errors?: Fault[];
  record?: SignedRecord;
  advice?: string;
  retry_after?: number;
  index?: number;
}

/** A refusal, or a service that cannot be reached (code `unreachable`). The other errors are kinds of it. */
export class Problem extends Error {
  constructor(members: ProblemMembers);
  code: string;
  /** The HTTP status, or 0 if there was none. */
  status: number;
  errors: Fault[];
  /** The record of a failure that came of the dice. */
  record?: SignedRecord;
  /** Which fields or calls would help. It is not for showing to a player. */
  advice?: string;
  retryAfter?: number;
  /** For a stale commitment, the record that is said to have used it up. */
  index?: number;
  /** Whether the same request may well succeed later. */
  readonly passing: boolean;
}

/** A call that may or may not have been recorded. */
export class OutcomeUnknown extends Problem {
  constructor(cause: Problem);
  /** Send the very same call again, within 24 hours. It is recorded at most once. */
  resume(): Promise<any>;
}

/** A reply that failed a check. Do not use it; `record` is what the server sent, as evidence. */
export class Unproved extends Problem {
  constructor(code: string, detail: string, record?: SignedRecord);
}
