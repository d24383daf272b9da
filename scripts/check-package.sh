#!/usr/bin/env bash
# Packs Doorflow, installs the package outside the checkout, and runs the whole flow on it:
# check-package.sh [NODE]. The package is installed and run with that program, or the one on PATH.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
node=$(command -v "${1:-node}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$root"
npm pack --silent --pack-destination "$work"

# With these alone on PATH, an install that needs Python or a compiler fails.
mkdir "$work/bin"
ln -s "$node" "$work/bin/node"
ln -s "$(PATH=$(dirname "$node"):$PATH command -v npm)" "$(command -v sh)" "$work/bin"
install_package() { PATH=$work/bin npm install --no-audit --no-fund --prefer-offline "$@" ./doorflow-*.tgz; }

cd "$work"
echo '{ "private": true, "allowScripts": { "better-sqlite3": true } }' >package.json
if [[ $("$node" --version) == v20.* ]]; then
  # Its SQLite driver takes minutes to compile, so the checkout's is used when it is the same one.
  install_package --ignore-scripts
  driver=node_modules/better-sqlite3
  if cmp -s "$root/$driver/package.json" "$driver/package.json"; then
    install -D {"$root/",}"$driver/build/Release/better_sqlite3.node"
  else
    PATH=$work/bin:$PATH npm rebuild better-sqlite3
  fi
else
  install_package
fi

printf '#!/bin/sh\nPATH="%s" exec "%s" "$@"\n' "$work/bin" "$work/node_modules/.bin/doorflow" >doorflow
chmod +x doorflow
echo "Checking the package on Node $("$node" --version)"
cd "$root"
TEST_NODE=$node TEST_COMMAND=$work/doorflow npx jest operations/installed operations/packaging
