// The strip that says on which trail this tab rolls, and who will see.

import { button, byId, fill, h, options } from "./dom.js";
import {
  cancelInvitation,
  invitation,
  lastSeat,
  leave,
  mayRoll,
  onSeatChange,
  seat,
  seatName,
} from "./seat.js";
import { setVisibility, trailName } from "./seat.js";
import { leftInDoubt } from "./service/calls.js";
import { connection } from "./service/connection.js";
import { join } from "./trail.js";

function audience() {
  const choices =
    seat.role === "owner"
      ? [
          ["public", "Everyone"],
          ["gm", "Only me (secret)"],
          ["blind", "Only me (blind)"],
        ]
      : [
          ["public", "Everyone"],
          ["gm", "Game master and me"],
          ["blind", "Game master only"],
        ];
  const select = h("select", { onchange: () => setVisibility(select.value) }, options(choices));
  select.value = seat.visibility;
  return h("label", "Shown to", select);
}

function contents() {
  if (invitation) return [h("span.who", "Joining the trail…"), button("Cancel", cancelInvitation)];
  if (!seat) {
    const last = lastSeat();
    const away =
      last && h("span.who", "Rolls here go on no trail. You have left ", h("b", trailName(last)), ".");
    return last && [away, button("Go back", () => join(last.token))];
  }
  const name = h("a", { href: "/#trail" }, trailName(seat));
  const who = h("span.who", "At ", name, " as ", h("b", seatName(seat)), seat.closed && " (closed)");
  const ended = seat.ended && h("span.problem", { role: "alert" }, seat.ended);
  return [who, ended, mayRoll() && audience(), button("Leave", leave)];
}

function show() {
  const [bar, shown] = [byId("seat"), contents()];
  const choosing = document.activeElement?.matches("#seat select");
  bar.hidden = !shown;
  bar.classList.toggle("secret", mayRoll() && seat.visibility !== "public");
  fill(bar, shown);
  if (choosing) bar.querySelector("select")?.focus();
}

function remark(text) {
  byId("seat").querySelector(".remark")?.remove();
  byId("seat").append(h("span.remark", text));
}

/** The operator could do the same to be rid of dice that it did not like, and only the roller can tell. */
function tellOfRedraw({ detail: { operation, proof } }) {
  const advice = "If that was not you, on another device, tell the table.";
  if (operation !== "trail.resume") remark(`Your link also made roll #${proof.index}. ${advice}`);
}

export function startSeatBar() {
  connection.addEventListener("redraw", tellOfRedraw);
  onSeatChange(show);
  show();
  if (leftInDoubt)
    remark("What you last did may have been recorded. Look at the trail before you do it again.");
}
