ARG NODE_IMAGE=node:26-bookworm-slim

FROM ${NODE_IMAGE} AS base

FROM base AS build
ARG NPM_REGISTRY
ENV npm_config_registry=${NPM_REGISTRY:-https://registry.npmjs.org}
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit
COPY . .
RUN npm run build && node scripts/copy-runtime.mjs /runtime

FROM base
ENV NODE_ENV=production \
  container=oci \
  HOST=0.0.0.0 \
  PORT=3000 \
  DOORFLOW_DATA_DIR=/data \
  DOORFLOW_BACKUP_DIR=/backups
WORKDIR /app
COPY --from=build /runtime ./
# A new named volume takes its owner and mode from these folders.
RUN chmod +x dist/server/main.js \
  && ln -s /app/dist/server/main.js /usr/local/bin/doorflow \
  && install -d -o node -g node -m 700 /data /backups
USER node
VOLUME ["/data", "/backups"]
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health/`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["doorflow"]
CMD ["serve"]
