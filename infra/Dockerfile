# One image for every part; its argument names which. From the root: docker build -f infra/Dockerfile .
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --no-audit --no-fund \
  && npm run build \
  && npm prune --omit=dev --no-audit --no-fund \
  && rm -rf .cache node_modules/.cache

FROM node:24-bookworm-slim
ENV NODE_ENV=production \
  TA_HOST=0.0.0.0 \
  TA_SERVICE_HOST=0.0.0.0 \
  TA_SERVICE_PORT=3000 \
  TA_MONITOR_PORT=9464 \
  TA_DATA_DIR=/data \
  TA_LOG_LEVEL=info
WORKDIR /app
COPY --from=build /app .
RUN install -d -o node -g node /data
USER 1000:1000
EXPOSE 3000 9464
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:9464/ready').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "infra/server/dist/service-main.js"]
CMD ["gateway"]
