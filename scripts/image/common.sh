# What check-image.sh needs with either engine.

base_image=$(sed -n 's/^ARG NODE_IMAGE=//p' "$(dirname "${BASH_SOURCE[0]}")/../../Dockerfile")

# The test's settings. Its data folder becomes a volume, and the server stays on the loopback address.
settings=(--env HOST=127.0.0.1)
for name in PORT DATABASE_URL DOORFLOW_ADMIN_PASSWORD DOORFLOW_AUTO_MIGRATE DOORFLOW_LOG_LEVEL; do
  settings+=(--env "$name=${!name:-}")
done

# Reads a JSON list of words into the array `words`.
read_words() { mapfile -t words < <(node -p 'JSON.parse(process.argv[1]).join("\n")' "$1"); }
