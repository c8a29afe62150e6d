# Node 22, since the bot idles in less memory there than on 24.
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# Without scripts, since "prepare" would build before the source is here.
RUN npm ci --ignore-scripts
COPY tsconfig.json tsconfig.pages.json ./
COPY scripts/copy-pages.js scripts/
COPY src src
# TypeScript is no development dependency, since platforms build without those, but the image has no use for it.
RUN npm run build && npm prune --omit=dev --ignore-scripts \
  && rm -rf node_modules/typescript node_modules/@typescript node_modules/.bin/tsc

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY drizzle drizzle
COPY answers answers
COPY deploy/hold-on-78.sh deploy/healthcheck.mjs deploy/
RUN ln -s /app/dist/cli/main.js /usr/local/bin/slf-bot && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production DATA_DIR=/data HTTP_PORT=8080
# The heap's size in MB, which holds 1,000 live games. Without it, Node takes more the larger the machine is.
ENV NODE_OPTIONS="--max-old-space-size=512 --max-semi-space-size=16"
# The image's "node", by number so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["node", "/app/deploy/healthcheck.mjs"]
ENTRYPOINT ["slf-bot"]
