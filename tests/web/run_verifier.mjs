// Answers the calls on stdin, a JSON list of [export, ...arguments], with the verifier that the page ships.

import { createReadStream, readFileSync } from "node:fs";
import * as verifier from "../../service/dicetrail/web/static/verify.js";

const crypto = process.argv[2] === "webcrypto" ? (await import("node:crypto")).webcrypto : undefined;
Object.defineProperty(globalThis, "crypto", { value: crypto });

const calls = {
  ...verifier,
  verifyFile: (path, options) => verifier.verify(readFileSync(path), options),
  verifyPieces: (path, size, options) => verifier.verify(createReadStream(path, { highWaterMark: size }), options),
  judge: async (input, options) => {
    const { checks, claims, ownersWord } = await verifier.verify(input, options);
    return { checks, ownersWord, caveats: claims.caveats };
  },
  roll: (seed, sides) => sides.map(verifier.diceOf(seed)),
};
const answers = [];
for (const [name, ...given] of JSON.parse(readFileSync(0, "utf8"))) {
  try {
    answers.push(await calls[name](...given));
  } catch (error) {
    answers.push({ thrown: error.name, message: [error.message, error.advice ?? []].flat().join(" ") });
  }
}
console.log(JSON.stringify(answers));
