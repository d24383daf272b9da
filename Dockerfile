ARG NODE_VERSION=22
ARG NODE_IMAGE=node:${NODE_VERSION}-bookworm-slim

FROM ${NODE_IMAGE} AS base

FROM base AS build
ARG APT_MIRROR
ARG NPM_REGISTRY
ARG SQLITE_MIRROR
# The SQLite driver is compiled when its prebuilt binary cannot be downloaded.
RUN sed -i "s|http://deb.debian.org|${APT_MIRROR:-&}|" /etc/apt/sources.list.d/debian.sources \
  && apt-get update \
  && apt-get install -y --no-install-recommends g++ make python3 \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY scripts scripts
# With the image's own headers, compiling downloads none from nodejs.org.
ENV npm_config_nodedir=/usr/local \
  npm_config_registry=${NPM_REGISTRY:-https://registry.npmjs.org} \
  npm_config_better_sqlite3_binary_host_mirror=${SQLITE_MIRROR}
RUN npm ci --no-audit
COPY . .
RUN npm run build && npm prune --omit=dev --no-audit

FROM base
ENV NODE_ENV=production \
  HOST=0.0.0.0 \
  PORT=3000 \
  DOORFLOW_DATA_DIR=/data \
  DOORFLOW_BACKUP_DIR=/backups
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# A new named volume takes its owner and mode from these folders.
RUN command=$(node -p "path.resolve(require('./package.json').bin.doorflow)") \
  && chmod +x "$command" \
  && ln -s "$command" /usr/local/bin/doorflow \
  && install -d -o node -g node -m 700 /data /backups
USER node
VOLUME ["/data", "/backups"]
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health/`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["doorflow"]
CMD ["serve"]
