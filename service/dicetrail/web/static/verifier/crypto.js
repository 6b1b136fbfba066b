// The hashes, dice and signatures of docs/audit-format.md.

import { bytesToHex, hexToBytes, sha256, verify } from "../vendor/noble.js";

const encoder = new TextEncoder();
const bytesOf = (part) => (typeof part === "string" ? encoder.encode(part) : part);

function eightBytes(number) {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(number));
  return bytes;
}

/** Whether the keys of every object in a value are sorted. */
function inOrder(value) {
  if (value === null || typeof value !== "object") return true;
  if (Array.isArray(value)) return value.every(inOrder);
  let last = "";
  for (const key in value) {
    if (key < last || !inOrder(value[key])) return false;
    last = key;
  }
  return true;
}

function sorted(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}

/** A value's RFC 8785 form. Most of what the service sends is in order already, and JSON.stringify is much faster. */
export const canonical = (value) => (inOrder(value) ? JSON.stringify(value) : sorted(value));

// Node's own is several times faster. A browser has none that needs no `await`.
const nodeCrypto = globalThis.process?.getBuiltinModule?.("node:crypto");

// Most hashes are put together here, since a browser is slow to free the buffers of a long export's million.
const SCRATCH = new Uint8Array(2 ** 16);
const SCRATCH_VIEW = new DataView(SCRATCH.buffer);

/** H(tag, part, ...), where a part is text or bytes. */
export function taggedHash(tag, ...parts) {
  const prefix = `dicetrail/v1/${tag}\n`;
  // No unit of text takes more than three bytes.
  const room = parts.reduce((sum, part) => sum + 8 + 3 * part.length, 3 * prefix.length);
  const bytes = room > SCRATCH.length ? new Uint8Array(room) : SCRATCH;
  const view = bytes === SCRATCH ? SCRATCH_VIEW : new DataView(bytes.buffer);
  let end = encoder.encodeInto(prefix, bytes).written;
  for (const part of parts) {
    const rest = bytes.subarray(end + 8);
    if (typeof part !== "string") rest.set(part);
    const length = typeof part === "string" ? encoder.encodeInto(part, rest).written : part.length;
    view.setBigUint64(end, BigInt(length));
    end += 8 + length;
  }
  return bytesToHex(sha256(bytes.subarray(0, end)));
}

/** The dice of a seed, as a function from a die's sides to its face. */
export function diceOf(seed) {
  const key = sha256(bytesOf(`dicetrail/v1/dice\n${seed}`));
  let [block, blocks, used] = [[], 0, 0];

  function nextByte() {
    if (used === block.length) {
      block = sha256.create().update(key).update(eightBytes(blocks++)).digest();
      used = 0;
    }
    return BigInt(block[used++]);
  }

  return (sides) => {
    const size = BigInt(sides);
    for (;;) {
      let [number, range] = [nextByte(), 256n];
      while (range < size) [number, range] = [number * 256n + nextByte(), range * 256n];
      if (number < range - (range % size)) return Number(number % size) + 1;
    }
  };
}

export const keyId = (publicKey) => taggedHash("key", hexToBytes(publicKey)).slice(0, 16);

const FIELD = 2n ** 255n - 19n;
const ORDER_EIGHT = 0x05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826n;
// The y coordinates of the eight points of small order. Under such a key, anyone can sign.
const SMALL_ORDER = [0n, 1n, FIELD - 1n, ORDER_EIGHT, FIELD - ORDER_EIGHT];

/** Whether a point is of small order, or is not in its one encoding. WebCrypto may accept either. */
function isWeak(point) {
  const y = BigInt(`0x${bytesToHex(point.slice().reverse())}`) % 2n ** 255n;
  return y >= FIELD || SMALL_ORDER.includes(y);
}

/** A function that says whether this key made a proof's signature. */
export async function signatureCheck(publicKey) {
  const key = hexToBytes(publicKey);
  // WebCrypto is many times faster, but it is withheld over plain HTTP and older ones lack Ed25519.
  const subtle = globalThis.crypto?.subtle;
  const native = await subtle?.importKey("raw", key, "Ed25519", false, ["verify"]).catch(() => null);

  return async (proof) => {
    if (!/^[0-9a-f]{128}$/.test(proof.signature)) return false;
    const [signature, message] = [
      hexToBytes(proof.signature),
      bytesOf(`dicetrail/v1/signature\n${proof.hash}`),
    ];
    if (isWeak(key) || isWeak(signature.slice(0, 32))) return false;
    if (native) return subtle.verify("Ed25519", native, signature, message);
    return verify(signature, message, key, { zip215: false });
  };
}
