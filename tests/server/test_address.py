"""Which invites a server gives, on made-up networks. Nothing here opens a socket."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from razz.game import RazzError
from razz.server.address import Address, parse_public_url


@pytest.fixture
def network(monkeypatch):
    def network(down=(), hardware=(), **addresses):
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in {"lo": "127.0.0.1", **addresses}.items()
        }
        for name, address in dict(hardware).items():
            entries[name].append(SimpleNamespace(family=psutil.AF_LINK, address=address))
        states = {name: SimpleNamespace(isup=name not in down) for name in entries}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(socket, "gethostname", lambda: "Den.local")

    network(wlan0="192.168.1.5")
    return network


@pytest.mark.usefixtures("network")
@pytest.mark.parametrize(
    ("bound", "public_url", "local", "invite", "reach"),
    [
        ("127.0.0.1", None, "http://127.0.0.1:81", "http://127.0.0.1:81", "computer"),
        ("::1", None, "http://[::1]:81", "http://[::1]:81", "computer"),
        ("0.0.0.0", None, "http://127.0.0.1:81", "http://192.168.1.5:81", "lan"),
        ("10.0.0.7", None, "http://10.0.0.7:81", "http://10.0.0.7:81", "lan"),
        ("127.0.0.1", "https://a.example", "http://127.0.0.1:81", "https://a.example", "public"),
        ("0.0.0.0", "https://a.example", "http://127.0.0.1:81", "https://a.example", "public"),
    ],
)
def test_invites(bound, public_url, local, invite, reach):
    address = Address.of(bound, 81, public_url)
    assert (address.local_url, address.invite_url, address.reach) == (local, invite, reach)
    for url in local, invite:
        host = url.partition("//")[2]
        assert address.trusts_host(host)
        assert address.trusts_origin(url, host)
    assert not address.trusts_host("other.example:81")


@pytest.mark.parametrize(
    ("interfaces", "invited_to"),
    [
        ({"docker0": "172.17.0.1", "eth0": "172.20.0.9"}, "172.20.0.9"),
        ({"vboxnet0": "192.168.56.1", "en0": "10.0.0.7"}, "10.0.0.7"),
        ({"corp": "10.8.0.2", "Wi-Fi": "192.168.1.5"}, "192.168.1.5"),
        ({"eth0": "192.168.0.2", "wlan0": "10.0.0.7", "down": ["eth0"]}, "10.0.0.7"),
        ({"Ethernet 3": "192.168.137.1", "Wi-Fi": "10.0.0.7"}, "10.0.0.7"),
        ({"corp": "100.64.0.2", "en0": "172.20.0.9"}, "172.20.0.9"),
        ({"vEthernet (External)": "10.0.0.7", "vEthernet (Lab)": "192.168.9.1"}, "10.0.0.7"),
        ({"br0": "10.0.0.7"}, "10.0.0.7"),
        ({"wlan0": "192.168.4.1"}, "192.168.4.1"),
        ({"docker0": "172.17.0.1"}, "127.0.0.1"),
        ({"eth0": "169.254.3.4"}, "127.0.0.1"),
        ({}, "127.0.0.1"),
    ],
)
def test_the_lan_address_is_the_one_that_friends_can_reach(network, interfaces, invited_to):
    network(**interfaces)
    address = Address.of("0.0.0.0", 81, None)
    assert address.invite_url == f"http://{invited_to}:81"
    assert address.reach == ("computer" if invited_to == "127.0.0.1" else "lan")


@pytest.mark.parametrize(
    "name",
    [
        *("VMware Network Adapter VMnet8", "VirtualBox Host-Only Network #2", "bridge100"),
        *("vEthernet (Default Switch)", "vEthernet (WSL (Hyper-V firewall))", "vEthernet (nat)"),
        *("vmenet0", "vnic1", "utun4", "wg0", "tailscale0", "ztabcdef12", "lxdbr0", "br-0a1b2c"),
        *("OpenVPN TAP-Windows6", "ZeroTier One [8056c2e21c]", "NordLynx", "ProtonVPN"),
    ],
)
def test_a_virtual_adapter_is_never_chosen(network, name):
    network(**{name: "192.168.0.2", "Wi-Fi": "10.0.0.7"})
    assert Address.of("0.0.0.0", 81, None).invite_url == "http://10.0.0.7:81"
    network(**{name: "192.168.0.2"})
    assert Address.of("0.0.0.0", 81, None).reach == "computer"


@pytest.mark.parametrize("virtual", ["0A-00-27-00-00-0C", "00:50:56:c0:00:08"])
def test_a_virtual_adapter_with_a_plain_name_is_known_by_its_hardware_address(network, virtual):
    hardware = {"Ethernet 2": virtual, "Ethernet": "08-00-27-5E-11-02"}
    network(hardware=hardware, **{"Ethernet 2": "192.168.56.2", "Ethernet": "10.0.0.7"})
    assert Address.of("0.0.0.0", 81, None).invite_url == "http://10.0.0.7:81"


@pytest.mark.usefixtures("network")
@pytest.mark.parametrize("host", ["den:81", "DEN.local:81", "10.0.0.7:81"])
def test_this_computers_other_names_work_only_on_a_lan(host):
    assert Address.of("0.0.0.0", 81, None).trusts_host(host)
    assert not Address.of("127.0.0.1", 81, None).trusts_host(host)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Razz.Example:443/ ", "https://razz.example"),
        ("http://razz.example:8080", "http://razz.example:8080"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("http://[2001:db8::1]:81", "http://[2001:db8::1]:81"),
    ],
)
def test_a_public_url_is_read_as_a_browser_would(typed, origin):
    assert parse_public_url(typed) == origin


@pytest.mark.parametrize(
    "typed",
    [
        *("", "razz.example", "ftp://razz.example", "https://", "https://razz .example"),
        *("https://a.example/razz", "https://a.example?x", "https://a.example:port"),
        *("https://me@a.example", "https://:word@a.example", "https://a..example"),
    ],
)
def test_a_public_url_that_could_not_work_is_refused(typed):
    with pytest.raises(RazzError, match="must be like https://"):
        parse_public_url(typed)
