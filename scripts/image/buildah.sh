# check-image.sh with no Docker engine and no registry of images. As root on Debian, it needs
# buildah, debootstrap and micromamba. The base image is a stand-in: Debian with conda-forge's Node.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

buildah=(buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs)
export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker

# The stand-in's files and Compose are kept for the next run.
cache=${IMAGE_CACHE:-/var/cache/doorflow-image}
stand_in=$cache/${base_image/:/-}

from_conda_forge() { micromamba create -y -q -c conda-forge "$@" >&2; }

compose() {
  [ -x "$cache/compose/bin/docker-compose" ] || from_conda_forge -p "$cache/compose" docker-compose
  "$cache/compose/bin/docker-compose" "$@"
}

make_stand_in() {
  local node_version debian mirror
  IFS=:- read -r _ node_version debian _ <<<"$base_image"
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  rm -rf "$stand_in" "$stand_in.part"
  debootstrap --variant=minbase "$debian" "$stand_in.part" "$mirror" >/dev/null
  rm -rf "$stand_in.part/usr/local"
  from_conda_forge -p "$stand_in.part/usr/local" --relocate-prefix /usr/local --always-copy \
    "nodejs=$node_version"
  mkdir -p "$stand_in.part/usr/local/etc"
  chroot "$stand_in.part" useradd --uid 1000 --create-home node
  mv "$stand_in.part" "$stand_in"
}

build_image() {
  [ -d "$stand_in" ] || make_stand_in
  local base authorities
  base=$("${buildah[@]}" from scratch)
  "${buildah[@]}" add --quiet "$base" "$stand_in" /
  "${buildah[@]}" config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$base"
  # A registry's mirror may have a certificate that only this machine's npm trusts.
  authorities=$(npm config get cafile)
  if [ -f "$authorities" ]; then
    "${buildah[@]}" add --quiet "$base" "$authorities" /etc/npm-authorities.pem
    "${buildah[@]}" config --env npm_config_cafile=/etc/npm-authorities.pem "$base"
  fi
  "${buildah[@]}" commit --quiet --rm "$base" stand-in
  "${buildah[@]}" build --pull-never --tag doorflow --build-arg NODE_IMAGE=localhost/stand-in "$@" .
  "${buildah[@]}" from --pull-never --name app doorflow
  ln -s "$("${buildah[@]}" mount app)" "$work/image"
}

remove_image() { "${buildah[@]}" rm --all >/dev/null; }

megabytes_over_base() {
  size_of() { du -sb "$("${buildah[@]}" mount "$("${buildah[@]}" from --pull-never "$1")")" | cut -f 1; }
  echo $((($(size_of doorflow) - $(size_of stand-in)) / 1000000))
}

# Reads a list of words from the image's configuration.
read_configured() {
  read_words "$("${buildah[@]}" inspect --type image doorflow | node -p "JSON.stringify(JSON.parse(fs.readFileSync(0)).Docker.config.$1)")"
}

# As in Docker, a new volume takes its owner and mode from the image's folder: volume NAME FOLDER
volume() {
  [ -d "$work/volume-$1" ] || cp -a "$work/image$2" "$work/volume-$1"
  echo "$work/volume-$1:$2"
}

# buildah would kill the command on SIGTERM, so the signal goes to the command itself, as in Docker.
# A chroot shares this machine's process ids.
run_doorflow() {
  read_configured Entrypoint
  setpriv --pdeathsig TERM "${buildah[@]}" run "${settings[@]}" --volume "$(volume backups /backups)" \
    --volume "$(volume "$(basename "$DOORFLOW_DATA_DIR")" /data)" app -- \
    sh -c 'echo $$ >"$0" && exec "$@"' "/tmp/pid-$$" "${words[@]}" "$@" &
  trap 'kill "$(cat "$work/image/tmp/pid-$$")"; wait $!; exit $?' TERM
  wait $!
}

run_health_check() {
  read_configured Healthcheck.Test
  exec "${buildah[@]}" run "${settings[@]}" app -- "${words[@]:1}"
}
