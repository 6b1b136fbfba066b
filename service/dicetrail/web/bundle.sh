#!/bin/sh
# Rebuilds static/vendor/ and static/page/vendor/ from npm. Run it only to change a version: the result is committed.
set -eu
bundler="esbuild@0.28.2"

static="$(cd "$(dirname "$0")" && pwd)/static"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Takes the file to write, the name of the packages' MIT licence file, and the packages. Reads the entry module.
bundle() {
  file=$1 licence=$2
  shift 2
  cat > entry.js
  npm install --prefix . --silent --no-package-lock --ignore-scripts "$@" $bundler
  node_modules/.bin/esbuild entry.js --bundle --minify --format=esm --target=es2022 --legal-comments=none \
    --banner:js="/*! $*, bundled by $bundler. MIT: see LICENSE.txt. */" --outfile="$file"
  for package; do
    printf '%s\n\n%s\n\n' "$package" "$(cat "node_modules/${package%@*}/$licence")"
  done > "$(dirname "$file")/LICENSE.txt"
}

bundle "$static/vendor/noble.js" LICENSE @noble/ed25519@3.2.0 @noble/hashes@2.5.1 <<'END'
import { hashes } from "@noble/ed25519";
import { sha512 } from "@noble/hashes/sha2.js";
hashes.sha512 = sha512;
export { verify } from "@noble/ed25519";
export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
END

bundle "$static/page/vendor/qr.js" LICENSE-MIT qr@0.7.2 <<'END'
export { encodeQR } from "qr";
END
