// Showing a link as a QR code, for a phone at the same table.

import { h, svg } from "./dom.js";

/**
 * @param {string} title
 * @param {string} link
 */
export async function showQrCode(title, link) {
  const { encodeQR } = await import("./vendor/qr.js");
  // The standard asks for a margin of four modules.
  const rows = /** @type {boolean[][]} */ (encodeQR(link, "raw", { border: 4 }));
  const d = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  const dialog = h(
    "dialog.card.qr-code",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", title),
    svg("svg", { viewBox, role: "img", "aria-label": "QR code" }, svg("path", { d })),
    h("p.quiet", "Point a phone's camera at it. Whoever scans it gets this link."),
    h("form", { method: "dialog" }, h("button.primary", "Done")),
  );
  document.body.append(dialog);
  dialog.showModal();
}
