# Every part in its own container on one host; see docs/deployment.md.
name: ticari-asistan

x-part: &part
  image: ticari-asistan
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 30s
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  depends_on:
    mongodb: { condition: service_healthy }
  environment:
    TA_SERVICE_SECRET: '${TA_SERVICE_SECRET:?make one with openssl rand -hex 32}'
    TA_ENCRYPTION_KEY: '${TA_ENCRYPTION_KEY:?make one with openssl rand -hex 32}'
    TA_PUBLIC_URL: ${TA_PUBLIC_URL:-http://127.0.0.1:3000}
    TA_TRUSTED_PROXIES: ${TA_TRUSTED_PROXIES:-0}
    TA_DEMO: ${TA_DEMO:-false}
    TA_SMTP_URL: ${TA_SMTP_URL:-}
    TA_MAIL_FROM: ${TA_MAIL_FROM:-}
    TA_BACKUP_INTERVAL_HOURS: ${TA_BACKUP_INTERVAL_HOURS:-24}
    TA_BACKUP_KEEP: ${TA_BACKUP_KEEP:-14}
    TA_DATABASE_PREFIX: ${TA_DATABASE_PREFIX:-ta}
    TA_REMOTE_ORIGINS: ${TA_REMOTE_ORIGINS:-}
    TA_MONGODB_URI: mongodb://mongodb:27017/?replicaSet=rs0
    TA_KAFKA_BROKERS: kafka:9092
    TA_IDENTITY_URL: http://identity:3000
    TA_MAIL_URL: http://mail:3000
    TA_CUSTOMERS_URL: http://customers:3000
    TA_PRODUCTS_URL: http://products:3000
    TA_SALES_URL: http://sales:3000
    TA_PERSONNEL_URL: http://personnel:3000
    TA_ACCOUNTING_URL: http://accounting:3000
    TA_SUPPORT_URL: http://support:3000
    TA_BI_URL: http://bi:3000
    TA_ADMIN_URL: http://admin:3000

services:
  gateway:
    <<: *part
    command: [gateway]
    build: { context: .., dockerfile: infra/Dockerfile }
    ports: ['127.0.0.1:3000:3000']
    volumes: ['${TA_REMOTES_DIR:-remotes}:/data/remotes:ro']
  identity:
    <<: *part
    command: [identity]
  mail:
    <<: *part
    command: [mail]
    volumes: ['mail:/data']
  customers:
    <<: *part
    command: [customers]
  products:
    <<: *part
    command: [products]
  sales:
    <<: *part
    command: [sales]
  personnel:
    <<: *part
    command: [personnel]
  accounting:
    <<: *part
    command: [accounting]
  support:
    <<: *part
    command: [support]
  bi:
    <<: *part
    command: [bi]
  admin:
    <<: *part
    command: [admin]
  backups:
    <<: *part
    entrypoint: [node, infra/server/dist/backups-main.js]
    healthcheck: { disable: true }
    volumes: ['backups:/data']

  # Neither of these has a password, and neither publishes a port.
  mongodb:
    image: mongo:8.0
    command: [--replSet, rs0, --bind_ip_all]
    restart: unless-stopped
    volumes: ['mongodb:/data/db']
    ulimits: { nofile: 64000 }
    healthcheck:
      # The first check also makes it a replica set, which transactions need.
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - >-
          try { rs.status() } catch { rs.initiate({ _id: 'rs0', members: [{ _id: 0, host: 'mongodb:27017' }] }) };
          quit(db.hello().isWritablePrimary ? 0 : 1)
      interval: 10s
      start_period: 60s
  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    volumes: ['kafka:/var/lib/kafka/data']
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_LOG_DIRS: /var/lib/kafka/data

volumes:
  mongodb:
  kafka:
  mail:
  backups:
  remotes:
