#!/usr/bin/env bash
# Packs Doorflow, installs the package outside the checkout, and runs the whole flow on it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$root"
npm pack --silent --pack-destination "$work"

cd "$work"
echo '{ "private": true, "allowScripts": { "better-sqlite3": true } }' >package.json
npm install --no-audit --no-fund --ignore-scripts --prefer-offline ./doorflow-*.tgz

# The SQLite driver takes minutes to compile, so the checkout's is used when it is the same one.
driver=node_modules/better-sqlite3
if cmp -s "$root/$driver/package.json" "$driver/package.json"; then
  install -D {"$root/",}"$driver/build/Release/better_sqlite3.node"
else
  npm rebuild better-sqlite3
fi

cd "$root"
TEST_COMMAND="$work/node_modules/.bin/doorflow" npx jest api/test/operations/installed
