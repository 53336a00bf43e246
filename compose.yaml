# Put DISCORD_TOKEN or TELEGRAM_TOKEN in a file named .env. docs/hosting.md has the commands.
services:
  bot:
    build:
      context: .
      args:
        VERSION: ${VERSION:-dev} # for the log and "bot version"
    command: [serve]
    env_file: .env
    environment:
      LOLBOT_LISTEN: ${LOLBOT_LISTEN:-:8080}
    # To reach /healthz, /metrics and the webhooks from a proxy on this machine:
    # ports: ["127.0.0.1:8080:8080"]
    # With LOLBOT_WEB_LISTEN=:8081, add "127.0.0.1:8081:8081" for the web board. See docs/web.md.
    healthcheck:
      test: [CMD, /bot, health] # the image has no shell and no curl
      interval: 30s
      timeout: 20s
      start_period: 30s
    volumes: [data:/data]
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

volumes:
  data:
