"""Finds where the server listens, and the address by which other people's phones reach it."""

import errno
import os
import socket
from ipaddress import IPv4Address, ip_address

import ifaddr
from django.core.management import CommandError

# Containers, virtual machines and VPNs have addresses that no phone in the hall can reach.
VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "virtual",
    "vbox",
    "vmnet",
    "vmware",
    "tun",
    "tailscale",
    "wg",
)


def resolve(host: str) -> str:
    try:
        return str(ip_address(host.strip("[]")))
    except ValueError:
        pass
    try:
        return socket.gethostbyname(host)
    except (OSError, UnicodeError):
        raise CommandError(f"--host {host} is not an address of this computer.", returncode=2) from None


def check_free(address: str, port: int) -> None:
    """The server would quietly share a port with another copy of itself, so this is asked first."""
    with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
        if os.name != "nt":  # on Windows this option would take a port that is in use
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((address, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {port} is in use; stop what is using it, or choose another with --port."
                ) from None
            raise CommandError(f"Buzzboard cannot listen on {address}, port {port}: {error.strerror}.") from None


def url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def own_url(address: str, port: int) -> str:
    """Where a browser on this computer finds the site."""
    return url("127.0.0.1" if ip_address(address).is_unspecified else address, port)


def shared_url(address: str, port: int) -> str:
    """Where other people find it; empty if they cannot."""
    if ip_address(address).is_loopback:
        return ""
    reachable = lan_address() if ip_address(address).is_unspecified else address
    return url(reachable, port) if reachable else ""


def lan_address() -> str:
    """Read from the adapters, not the route to the internet, since a hall's network may have none."""
    candidates = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return str(min(candidates, key=_best_first)[1]) if candidates else ""


def _best_first(candidate: tuple[str, IPv4Address]) -> tuple[bool, ...]:
    name, address = candidate
    virtual = any(word in name for word in VIRTUAL_ADAPTERS)
    return address.is_link_local, virtual, not address.is_private, not str(address).startswith("192.168.")
