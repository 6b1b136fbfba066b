// A Foundry VTT module that takes every die from a trail. docs/foundry.md describes it.

import { addVerdict, chatLog, revealPublic } from "./card.js";
import { drawBlind, fulfil, noteDialogsMode } from "./dice.js";
import { complain, registerSettings, trailClient } from "./seat.js";

Hooks.once("init", () => {
  registerSettings();
  CONFIG.queries["dicetrail.drawBlind"] = drawBlind;
  CONFIG.Dice.fulfillment.methods.dicetrail = {
    label: "dicetrail",
    interactive: false,
    handler: fulfil,
    resolver: foundry.applications.dice.RollResolver,
  };
});

Hooks.once("ready", () => {
  CONFIG.Dice.fulfillment.defaultMethod ||= "dicetrail";
  try {
    trailClient();
  } catch (error) {
    return complain("Your dice will be rolled locally.", error);
  }
  revealPublic(chatLog());
});

// @ts-expect-error Foundry's types have no game system's hooks.
Hooks.on("dnd5e.postRollConfiguration", noteDialogsMode);
Hooks.on("renderChatMessageHTML", (message, card) => void addVerdict(message, card));
Hooks.on("createChatMessage", (message) => void revealPublic([message]));
Hooks.on("updateChatMessage", (message) => void revealPublic([message]));
