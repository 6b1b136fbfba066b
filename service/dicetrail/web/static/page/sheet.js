// A character sheet, in any game.

import { h } from "./dom.js";

function pair({ label, value, text = value, shortcut }, onTap) {
  const move = shortcut && onTap?.(shortcut);
  const name = move && `${move.label} ${label}`;
  const tap = move && h("button", { type: "button", "aria-label": name, onclick: move.onclick });
  return h(text === null ? "div" : "div.valued", h("dt", label), h("dd", text, tap));
}

const pairs = (kind, rows, onTap) =>
  rows.length > 0 &&
  h(
    `dl.${kind}`,
    rows.map((row) => pair(row, onTap)),
  );

/** `onTap(shortcut)` gives the `label` and `onclick` of its move, if it is on offer. `tags` go in the heading. */
export function sheetCard(name, layout, controls, extras) {
  const { onTap, tags } = extras;
  const { kind, status, about, stats, skills, lines, warnings, glossary } = layout;
  const labels = [
    status !== "active" && h("span.tag.warning", status),
    [kind, ...tags].map((tag) => tag && h("span.tag", tag)),
  ];
  return h(
    "article.card.sheet",
    { "aria-label": name },
    h("header", h("h3", name), labels),
    about && h("p.about", about),
    pairs("stats", stats, onTap),
    pairs("scores", skills, onTap),
    pairs("lists", lines),
    warnings.map((warning) => h("p.warning", warning)),
    glossary.length > 0 && h("details.glossary", h("summary", "What these do"), pairs("lists", glossary)),
    h("div.row.moves", controls),
  );
}
