import ifaddr
import pytest

from buzzboard.hosting import addresses


@pytest.fixture
def adapters(monkeypatch):
    def install(**by_name):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in by_name.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return install


def test_phones_are_given_the_wifi_address_not_that_of_a_container_or_vpn(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", vboxnet0="192.168.56.1", utun3="10.8.0.2", en0="10.0.0.23")
    assert addresses.shared_url("0.0.0.0", 8000) == "http://10.0.0.23:8000"


def test_an_unplugged_cable_does_not_hide_the_wifi(adapters):
    adapters(Ethernet="169.254.10.4", WiFi="192.168.1.7")
    assert addresses.shared_url("0.0.0.0", 8080) == "http://192.168.1.7:8080"


def test_other_people_are_never_given_a_loopback_address(adapters):
    adapters(lo="127.0.0.1")
    assert [addresses.shared_url(address, 8000) for address in ("0.0.0.0", "127.0.0.1", "::1")] == ["", "", ""]


def test_a_chosen_address_is_the_one_that_is_shared(adapters):
    adapters(en0="192.168.1.7", en1="10.0.0.5")
    assert addresses.shared_url("10.0.0.5", 8000) == "http://10.0.0.5:8000"
