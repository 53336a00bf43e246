# Copy this file to config.yaml, or name your copy with --config. Every value
# here is the default. Each has an environment variable, which wins over the file,
# and may also be written in a file named .env.

# LOLBOT_DATABASE: a SQLite file, made on first run, or a postgres:// URL.
# Put a Windows path in single quotes: 'E:\bots\lolbot.db'.
database: lolbot.db

# LOLBOT_TURN_TIMEOUT: how long a game between people waits for a move, such as 30m or 3d.
turn_timeout: 24h

# LOLBOT_RATE_LIMITS: off lifts the bot's limits on users and its pacing of messages.
rate_limits: on

# LOLBOT_PICTURES: off sends no pictures. Everything then works in text.
pictures: on

# LOLBOT_LANGUAGE: the language of a chat that has not shown or chosen one, such as
# de or Deutsch. If it is empty, that is English, and the terminal follows the locale.
language: ""

# LOLBOT_LISTEN: an address for /healthz, /metrics, /telegram and /discord, such
# as ":8080". A bare port is on localhost. If it is empty, nothing listens.
listen: ""

# LOLBOT_LOG_LEVEL: debug, info, warn or error. Debug adds each request and delivery.
log_level: info

web:
  # LOLBOT_WEB_LISTEN: an address for the web board, such as "127.0.0.1:8081". If it
  # is empty, only "bot web" has one, at localhost:8080.
  listen: ""
  # LOLBOT_WEB_URL: its public URL, such as https://lol.example.org. If it is empty,
  # no chat links to it.
  url: ""
  # LOLBOT_WEB_GUESTS: who may play there with no chat account: all, or invited.
  guests: all
  # LOLBOT_WEB_PROXIES: the addresses and ranges whose X-Forwarded-For is believed, or none.
  proxies: 127.0.0.0/8, ::1

discord:
  # DISCORD_TOKEN turns Discord on. Developer Portal: your app, Bot, Reset Token.
  token: ""
  # DISCORD_PUBLIC_KEY: take interactions at /discord instead of over the gateway.
  public_key: ""
  # DISCORD_SHARDS: this process's gateway shards, such as 0-3/8. If it is empty,
  # the process runs as many as Discord recommends.
  shards: ""
  # DISCORD_API_URL: change it only for a REST proxy or a simulator.
  api_url: https://discord.com

telegram:
  # TELEGRAM_TOKEN turns Telegram on. Send /newbot to @BotFather.
  token: ""
  # TELEGRAM_WEBHOOK_URL: the full public URL of /telegram, to take updates there
  # instead of polling.
  webhook_url: ""
  # TELEGRAM_API_URL: change it only for a local Bot API server or a simulator.
  api_url: https://api.telegram.org
