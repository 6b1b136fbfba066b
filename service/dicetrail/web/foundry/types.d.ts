// What the module adds to Foundry's own types.

import type { drawBlind } from "./dice.js";

declare global {
  interface SettingConfig {
    "core.messageMode": string;
    "dicetrail.keys": string;
    [name: `dicetrail.link-${string}`]: string;
  }

  interface FlagConfig {
    ChatMessage: { dicetrail: { revealed: string } };
  }

  namespace CONFIG {
    interface Queries {
      "dicetrail.drawBlind": typeof drawBlind;
    }
  }
}
