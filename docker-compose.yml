# Copy .env.example to .env and fill it in, then:
#   docker volume create doorflow_backups && docker compose up -d --build
name: doorflow

x-logging: &logging
  driver: local

x-doorflow: &doorflow
  image: doorflow:${DOORFLOW_VERSION:-latest}
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  logging: *logging
  environment:
    DATABASE_URL: mysql://doorflow:${MYSQL_PASSWORD:?Set MYSQL_PASSWORD in .env}@mysql:3306/doorflow
    DOORFLOW_AUTO_MIGRATE: 'false'
    DOORFLOW_ADMIN_PASSWORD: ${DOORFLOW_ADMIN_PASSWORD:-}
    DOORFLOW_BACKUP_DAYS: ${DOORFLOW_BACKUP_DAYS:-}
    DOORFLOW_BACKUP_HOUR: ${DOORFLOW_BACKUP_HOUR:-}
    DOORFLOW_COMPANY_NAME: ${DOORFLOW_COMPANY_NAME:-}
    DOORFLOW_LOG_LEVEL: ${DOORFLOW_LOG_LEVEL:-}
    DOORFLOW_PUBLIC_URL: ${DOORFLOW_PUBLIC_URL:-}
    DOORFLOW_ROBOT_ORIGIN: ${DOORFLOW_ROBOT_ORIGIN:-}
    DOORFLOW_TIMEZONE: ${DOORFLOW_TIMEZONE:-}
    DOORFLOW_TRUST_PROXY: ${DOORFLOW_TRUST_PROXY:-}
  volumes:
    - data:/data
    - ${BACKUP_FOLDER:-backups}:/backups

services:
  mysql:
    image: ${MYSQL_IMAGE:-mysql:8.4}
    # Nothing here replicates, and the binary log would keep a month of writes on the disk.
    # With the default pool of 128 MB, a search of ten years' orders reads them from the disk.
    command: [--skip-log-bin, --innodb-buffer-pool-size=512M]
    restart: unless-stopped
    stop_grace_period: 1m
    logging: *logging
    environment:
      MYSQL_DATABASE: doorflow
      MYSQL_USER: doorflow
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?Set MYSQL_PASSWORD in .env}
      MYSQL_RANDOM_ROOT_PASSWORD: 'yes'
    volumes:
      - mysql:/var/lib/mysql
    healthcheck:
      # Over TCP: while the image sets up a new database, a server answers on the socket only.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]
      interval: 5s
      retries: 12
      start_period: 5m

  migrate:
    <<: *doorflow
    build:
      context: .
      args:
        NODE_IMAGE: ${NODE_IMAGE:-node:26-bookworm-slim}
        NPM_REGISTRY: ${NPM_REGISTRY:-}
    command: [migrate]
    restart: 'no'
    healthcheck:
      disable: true
    depends_on:
      mysql:
        condition: service_healthy

  app:
    <<: *doorflow
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - ${PUBLISH_AT:?Set PUBLISH_AT in .env, as .env.example explains}:3000
    depends_on:
      mysql:
        condition: service_healthy
      migrate:
        condition: service_completed_successfully

volumes:
  mysql:
  data:
  # `docker compose down -v` deletes the two above, but never an external volume.
  backups:
    external: true
    name: ${COMPOSE_PROJECT_NAME:-doorflow}_backups
