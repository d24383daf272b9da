#!/usr/bin/env bash
# Builds the image, and runs migrate, the whole order flow on MySQL, the health check, backup and
# restore in it: check-image.sh [docker|buildah]. It takes Docker where an engine answers.
# It needs Linux, a checkout that has been set up, and MySQL: TEST_MYSQL_URL, or MYSQLD to start one.
set -euo pipefail
cd "$(dirname "$0")/.."
engine=${1:-$(docker info >/dev/null 2>&1 && echo docker || echo buildah)}

work=$(mktemp -d)
# MySQL's own user has to reach its folder.
chmod 711 "$work"
mysql_pid=

# Each engine's file defines build_image, remove_image, megabytes_over_base, compose, run_doorflow
# and run_health_check.
source "scripts/image/$engine.sh"

clean_up() {
  if [ -n "$mysql_pid" ]; then kill "$mysql_pid" || true; fi
  wait
  remove_image || true
  rm -rf "$work"
}
trap clean_up EXIT

fail() {
  echo "$1" >&2
  exit 1
}

check_compose_file() {
  config() { MYSQL_PASSWORD=secret compose --env-file .env.example config "$@"; }
  if config >/dev/null 2>"$work/refusal" || ! grep -q 'Set PUBLISH_AT' "$work/refusal"; then
    fail "Compose does not ask for PUBLISH_AT. $(cat "$work/refusal")"
  fi
  PUBLISH_AT=127.0.0.1:3000 config --format json | node -e '
    const { services, volumes } = JSON.parse(fs.readFileSync(0));
    assert.deepEqual(services.app.ports.map((port) => port.host_ip), ["127.0.0.1"]);
    const { source } = services.app.volumes.find(({ target }) => target === "/backups");
    assert.deepEqual(volumes[source], { name: "doorflow_backups", external: true });'
  echo 'The Compose file is in order.'
}

start_mysql() {
  local port
  port=$(node scripts/free-port.mjs)
  scripts/start-mysql.sh "$work/mysql" "$port" &
  mysql_pid=$!
  timeout 120 bash -c "until [ -S '$work/mysql/socket' ]; do sleep 0.5; done" ||
    fail "MySQL did not start. $(cat "$work/mysql/log.err")"
  export TEST_MYSQL_URL=mysql://root@127.0.0.1:$port
}

# Writes a program that calls one of the engine's functions, for the test to run.
program_for() {
  printf '#!/usr/bin/env bash\nset -e\nwork=%q\nsource %q\n%s "$@"\n' \
    "$work" "$PWD/scripts/image/$engine.sh" "$1" >"$work/$1"
  chmod +x "$work/$1"
  echo "$work/$1"
}

check_compose_file
[ -n "${TEST_MYSQL_URL:-}" ] || start_mysql
build_image --build-arg NPM_REGISTRY="$(npm config get registry)"
TEST_COMMAND=$(program_for run_doorflow) TEST_HEALTH_CHECK=$(program_for run_health_check) \
  TEST_BACKUP_DIR=/backups npx jest --selectProjects mysql -- api/test/operations/installed
echo "The image passed with $engine. It is $(megabytes_over_base) MB larger than its base."
