#!/usr/bin/env bash
# Runs a MySQL server for tests in the foreground: start-mysql.sh FOLDER PORT
# It listens on loopback only, and its root user has no password. MYSQLD names the program.
# Further arguments go to the server.
set -euo pipefail
folder=$1
port=$2
mysqld=${MYSQLD:-mysqld}

options=(--no-defaults --datadir="$folder/data" --tmpdir="$folder" --log-error="$folder/log.err" "${@:3}")
mkdir -p "$folder"
if [ "$(id -u)" = 0 ]; then
  chown nobody "$folder"
  options+=(--user=nobody)
fi

[ -d "$folder/data" ] || "$mysqld" "${options[@]}" --initialize-insecure
exec "$mysqld" "${options[@]}" --bind-address=127.0.0.1 --port="$port" --mysqlx=OFF \
  --socket="$folder/socket" --pid-file="$folder/pid" --skip-log-bin --performance-schema=OFF
