"""Playing from a phone on the home network."""

import ipaddress
import secrets
from pathlib import Path

import ifaddr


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
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    usable = [
        ip
        for ip in found
        if isinstance(ip, str)
        and not (ipaddress.ip_address(ip).is_loopback or ipaddress.ip_address(ip).is_link_local)
    ]
    return sorted(usable, key=lambda ip: (ip[:8] != "192.168.", ip[:3] != "10.", ip))
