"""Playing from a phone on the home network."""

import ipaddress
import re
import secrets
from pathlib import Path

import ifaddr

_VIRTUAL = re.compile(
    r"virtual|vmware|vpn|wireguard|tailscale|^(vbox|vmnet|virbr|docker|br-|veth|u?tun|tap|wg|zt)",
    re.IGNORECASE,
)


def lan_key(folder: Path) -> str:
    """The secret in the code. It is kept, so that a phone need scan only once."""
    file = folder / "lan-key"
    if not file.exists() or len(file.read_text().strip()) < 20:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        file.touch(mode=0o600)
        file.write_text(secrets.token_urlsafe(16))
    return file.read_text().strip()


def lan_addresses() -> list[str]:
    """This machine's addresses, with the likeliest for a home network first."""
    ranks = {
        ip: _rank(adapter.nice_name, ip)
        for adapter in ifaddr.get_adapters()
        for ip in (entry.ip for entry in adapter.ips)
        if isinstance(ip, str)
        and not (ipaddress.ip_address(ip).is_loopback or ipaddress.ip_address(ip).is_link_local)
    }
    return sorted(ranks, key=lambda ip: (ranks[ip], ip))


def _rank(adapter: str, ip: str) -> tuple[bool, ...]:
    """At home .1 is the router. A computer has it on a network of its own virtual machines."""
    return bool(_VIRTUAL.search(adapter)), ip[-2:] == ".1", ip[:8] != "192.168.", ip[:3] != "10."
