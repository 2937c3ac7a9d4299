"""A stand-in for `cloudflared`: it logs the same lines, and proxies HTTPS on loopback.

It is run as `stand_in.py FOLDER ARGUMENTS...`. The folder's `plan.json` says how it behaves, and it
adds a line to `runs.jsonl` there each time that it starts. SIGUSR1 drops its connection, or
makes it again.
"""

import asyncio
import json
import os
import signal
import ssl
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

NO_SUCH_TUNNEL = b"HTTP/1.1 530 \r\ncontent-length: 10\r\nconnection: close\r\n\r\nError 1033"
REFUSED = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
    "dial tcp: lookup api.trycloudflare.com: no such host"
)


def log(level, text):
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    print(now, level, text, file=sys.stderr, flush=True)


async def pipe(reader, writer):
    with closing(writer), suppress(OSError):
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()


async def proxy(plan, host, target):
    async def carry(reader, writer):
        with closing(writer), suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            if f"\r\nhost: {host}\r\n".encode() not in head.lower():
                writer.write(NO_SUCH_TUNNEL)
                return
            replies, requests = await asyncio.open_connection(target.hostname, target.port)
            requests.write(head)
            await asyncio.gather(pipe(reader, requests), pipe(replies, writer))

    context = None
    if "certificate" in plan:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(plan["certificate"])
    await asyncio.start_server(carry, "127.0.0.1", plan["port"], ssl=context)


async def main(folder, arguments):
    plan = json.loads((folder / "plan.json").read_text())
    host = f"stand-in-number-{os.getpid()}.trycloudflare.com"
    with (folder / "runs.jsonl").open("a") as runs:
        print(json.dumps({"pid": os.getpid(), "host": host, "arguments": arguments}), file=runs)
    log("INF", "Thank you for trying Cloudflare Tunnel (https://www.cloudflare.com/website-terms/)")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if plan.get("fails"):
        sys.exit(REFUSED)
    toggled = asyncio.Queue()
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, toggled.put_nowait, None)
    await proxy(plan, host, urlsplit(arguments[arguments.index("--url") + 1]))
    log("INF", "|  Your quick Tunnel has been created! Visit it at:  |")
    log("INF", f"|  https://{host}  |")
    while True:
        if not plan.get("hangs"):
            log("INF", "Registered tunnel connection connIndex=0 location=lhr01 protocol=quic")
        await toggled.get()
        log("INF", "Retrying connection in up to 1s connIndex=0")
        await toggled.get()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
