// What the service says of moves and sheets, and what the Fight view and a campaign have in common.

import type { Fields } from "../../client/types.js";

export interface Choice {
  value: any;
  label: string;
  group?: string;
}

/** The service's `MoveField`. The page's own forms leave out what they do not need. */
export interface Field {
  name: string;
  label: string;
  type: "integer" | "number" | "boolean" | "text" | "choice" | "list" | "map" | "object";
  required?: boolean;
  more?: boolean;
  pointer?: string;
  description?: string;
  value?: any;
  min?: number;
  max?: number;
  choices?: Choice[];
  several?: boolean;
  suggestions?: string[];
  fields?: Field[];
  negated?: boolean;
  emptied?: Fields;
}

/** The service's `OfferedMove`. */
export interface Move {
  name: string;
  label: string;
  group: string;
  character: string | null;
  operation: string;
  request: Fields;
  fields: Field[];
  recorded: boolean;
  may_hide: boolean;
  note: string | null;
  button: string | null;
}

export interface Shortcut {
  move: string;
  values: Fields;
  at_once: boolean;
}

/** The members of the service's `Layout` that are used outside a sheet's card. */
export interface Layout extends Fields {
  status: string;
  health: string | null;
  health_left: number | null;
  priority: number;
}

/** One row of the turn order. */
export interface Standing {
  name: string;
  side: string;
  up: boolean;
  /** Its health and status, in words. */
  state: string;
  share?: number | null;
}
