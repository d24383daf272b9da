# check-image.sh with a Docker engine. NODE_IMAGE names a mirror of the base image.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

base_image=${NODE_IMAGE:-$base_image}
# The name of the image, the label of its containers and the start of its volumes' names.
run=doorflow-check-$(basename "$work" | tr -cd 'A-Za-z0-9' | tr 'A-Z' 'a-z')

compose() { docker compose "$@"; }

build_image() { docker build --tag "$run" --build-arg NODE_IMAGE="$base_image" "$@" .; }

remove_image() {
  docker ps --quiet --filter "label=$run" | xargs -r docker rm --force
  docker volume ls --quiet --filter "name=$run" | xargs -r docker volume rm
  docker image rm "$run"
}

megabytes_over_base() {
  size_of() { docker run --rm --user 0 --entrypoint du "$1" -sxb / | cut -f 1; }
  echo $((($(size_of "$run") - $(size_of "$base_image")) / 1000000))
}

# With the limits that Compose sets.
options=(--rm --label "$run" --network host --init --read-only --tmpfs /tmp --cap-drop ALL
  --security-opt no-new-privileges:true "${settings[@]}")

run_doorflow() {
  exec docker run "${options[@]}" --volume "$run-$(basename "$DOORFLOW_DATA_DIR"):/data" \
    --volume "$run-backups:/backups" "$run" "$@"
}

run_health_check() {
  read_words "$(docker image inspect --format '{{json .Config.Healthcheck.Test}}' "$run")"
  exec docker run "${options[@]}" --entrypoint "${words[1]}" "$run" "${words[@]:2}"
}
