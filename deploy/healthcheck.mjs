// The container's health check, since its image has no curl. Docker keeps what is printed.
const port = process.env.HTTP_PORT || process.env.PORT;
const response = await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => undefined);
console.log(response ? (await response.text()).trim() : 'The bot is not running. See its log.');
process.exit(response?.ok ? 0 : 1);
