"""Sharing the server with the internet, through a quick tunnel of the user's own `cloudflared`."""
