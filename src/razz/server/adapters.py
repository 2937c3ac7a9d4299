"""Choosing, among this computer's network adapters, the one that friends nearby can reach."""

import re
import socket
from ipaddress import IPv4Address

import psutil

_VIRTUAL_NAME = re.compile(
    # Linux and macOS: containers, virtual machines, and tunnels.
    r"^(docker|br-|veth(?!ernet)|podman|cni|flannel|cali|lx[cd]br|incusbr|virbr|mpqemubr|vmnet"
    r"|vmenet|vboxnet|vnic|bridge\d{3}|u?tun|tap|wg|zt|feth|ppp|ipsec|gpd|cscotun|ham\d)"
    # Windows. Other vEthernet adapters can be a real network, shared with Hyper-V.
    r"|vmware|virtualbox|hyper-v|default switch|wsl|docker|\(nat\)|loopback|bluetooth"
    r"|vpn|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|mullvad|warp",
    re.IGNORECASE,
)
_VIRTUAL_HARDWARE = re.compile(r"0a.00.27|00.50.56.c0", re.IGNORECASE)
"""The host's side of VirtualBox and VMware, which Windows may call just "Ethernet 2"."""


def lan_address() -> IPv4Address | None:
    """This computer's likeliest address on a home or office network."""
    states = psutil.net_if_stats()
    found = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup and not _VIRTUAL_NAME.search(name)
        if not any(_VIRTUAL_HARDWARE.match(entry.address) for entry in entries)
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    usable = (ip for ip in found if not (ip.is_loopback or ip.is_link_local))
    return min(usable, key=_doubts, default=None)


def _doubts(ip: IPv4Address) -> tuple[bool, bool, bool, IPv4Address]:
    """A sort key, likeliest address first. One that ends in 1 suggests a virtual network."""
    return str(ip).endswith(".1"), not ip.is_private, not str(ip).startswith("192.168."), ip
