# Put DISCORD_TOKEN or TELEGRAM_TOKEN in a file named .env, then: docker compose up -d
services:
  bot:
    build: .
    command: [serve]
    env_file: .env
    volumes: [data:/data]
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

volumes:
  data:
