// The client's public interface. Its modules take their types from here.

import type { Operations, Queries, Schemas } from "./schemas.js";

export type { Operations, Queries, Schemas };

/** The fields of a request, a result or another reply, as /openapi.json describes them. */
export type Fields = { [name: string]: any };

/** The signed statement about a record. */
export type Proof = Schemas["Proof"];
/** What a call may carry beside its request. */
export type Options = Schemas["OptionsInput"];

/** A record, or its view. A hidden one has only its `proof`, and for its roller its `id`. */
export type SignedRecord<Result = any> = Schemas["Signed"] & { result?: Result };

type ResultOf<Name extends keyof Operations> = Operations[Name]["result"];
/** A campaign's record as players get it. Its result holds no sheets and no secrets. */
type View<Result> = Schemas["Signed"] & { read_hashes: Fields; result: Partial<Result> & { text: string } };
type Whole<Result> = Schemas["Signed"] & { read_hashes?: undefined; result: Result };

/** An operation's record. A game's may be a view, which has `read_hashes`. A player's blind roll has no result. */
export type Answer<Name extends keyof Operations, Shown = "public"> =
  | Whole<ResultOf<Name>>
  | (Name extends `dice.${string}` ? never : View<ResultOf<Name>>)
  | (Shown extends "blind" ? SignedRecord<never> : never);

/** An ask's record. `Name` is the operation that is asked for. */
export type Ask<Name extends string = string> = Schemas["Signed"] & {
  result: Schemas["AskResult"] & { operation: Name };
};
export type WaitingAsk = Schemas["WaitingAsk"];
/** An ask's record, its entry in the list of those that wait, or its index. */
export type AnyAsk = SignedRecord | WaitingAsk | number;

type SystemOf<Name> = Name extends `${infer System}.${string}` ? System : Name;
/** A name that is not checked: a variable, or one of a game that this package does not know. */
type Untyped<Name> = SystemOf<Name> extends SystemOf<keyof Operations | keyof Queries> ? never : Name;
type Visibility = NonNullable<Options["visibility"]>;

export type Fault = Schemas["Fault"];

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
  call<Name extends keyof Operations, Shown extends Visibility = "public">(
    operation: Name,
    request?: Operations[Name]["request"] & { visibility?: Shown },
    settings?: CallSettings,
  ): Promise<Answer<Name, Shown>>;
  call<Result = any, Name extends string = string>(
    operation: Untyped<Name>,
    request?: Fields,
    settings?: CallSettings,
  ): Promise<SignedRecord<Result>>;
  /** Short for a call of `dice.roll`. */
  roll<Shown extends Visibility = "public">(
    expression: string,
    options?: Omit<Operations["dice.roll"]["request"], "expression"> & { visibility?: Shown },
    settings?: CallSettings,
  ): Promise<Answer<"dice.roll", Shown>>;
  /** Run an operation for each of a campaign's player characters. For the owner. */
  party(
    operation: string,
    request?: Fields,
    options?: Options,
    settings?: CallSettings,
  ): Promise<SignedRecord>;
  /** Play the game master's side up to a player's turn. For the owner. */
  tactics(options?: Options, settings?: CallSettings): Promise<SignedRecord>;
  /** Ask a query, such as `dice.odds`, and return its result, which is neither recorded nor signed. */
  query<Name extends keyof Queries>(
    name: Name,
    request?: Queries[Name]["request"],
  ): Promise<Queries[Name]["result"]>;
  query<Result = any, Name extends string = string>(name: Untyped<Name>, request?: Fields): Promise<Result>;

  /** Ask the players in `terms.of` to run a call once; or as a player, ask the owner for the right to. */
  ask<Name extends keyof Operations>(
    operation: Name,
    request?: Partial<Omit<Operations[Name]["request"], keyof Options>>,
    terms?: Schemas["AskTerms"],
    settings?: CallSettings,
  ): Promise<Ask<Name>>;
  ask<Name extends string>(
    operation: Untyped<Name>,
    request?: Fields,
    terms?: Schemas["AskTerms"],
    settings?: CallSettings,
  ): Promise<Ask>;
  /** The asks that wait. */
  asks(): Promise<WaitingAsk[]>;
  /** Roll what was asked, with your values for its `open` fields. It is always a joint roll. */
  answer(ask: AnyAsk, chosen?: Fields): Promise<SignedRecord>;
  /**
   * Give this each new record of the feed. It resolves to its answer to any ask that needs no tap: the approval of an
   * ask that this client made, and with `foes`, for a user who has agreed, a throw of the foes' dice. After a refusal
   * or a resume it throws none until `answer` has thrown once.
   */
  answerAtOnce(record: SignedRecord, agreed?: { foes?: boolean }): Promise<SignedRecord | null>;
  /** Each answer that this token can read, from the feed, until the ask waits for nobody. */
  answers<Name extends string>(
    ask: Ask<Name>,
    settings?: Omit<FeedSettings, "cursor">,
  ): AsyncGenerator<Name extends keyof Operations ? Answer<Name> : SignedRecord, void>;
  /** Decline an ask, or withdraw your own. */
  decline(ask: AnyAsk): Promise<SignedRecord>;
  /** Ask a player's ask back of that player. For the owner. */
  approve(ask: AnyAsk): Promise<Ask>;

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
