"""Handshakes between s_server and s_client on loopback, with the provider at either end."""

import pytest


def handshake(server, client, protocol, group):
    """Both ends authenticate. Returns the traces of the server and the client."""
    options = f"-{protocol} -groups {group} -cert a.crt -key a.key -CAfile a.crt"
    with server.server(f"{options} -Verify 1 -verify_return_error") as (address, server_trace):
        talk = client(
            f"s_client -connect {address} {options} -verify_return_error -quiet",
            b"GET / HTTP/1.0\r\n\r\n",
        )
        assert b"200 ok" in talk.out
        assert protocol.replace("tls1_", "TLSv1.").encode() in talk.out
        return server_trace(), talk.served


def exchange_with_stock(ours, stock, protocol, curve, group):
    """Returns our traces as the server and as the client."""
    stock.new_key("a", curve)
    stock.new_certificate("a")
    return handshake(ours, stock, protocol, group)[0], handshake(stock, ours, protocol, group)[1]


def test_tls_1_2(ours, stock, curve, served):
    if curve.startswith("sect") and (ours.version() >= (4, 0) or not ours.has_binary_curves()):
        pytest.skip("this OpenSSL has no binary curves in TLS")
    for trace in exchange_with_stock(ours, stock, "tls1_2", curve, curve):
        served(trace, "generate", "derive", "sign", "verify")


@pytest.mark.parametrize("curve", ["secp384r1", "brainpoolP256r1", "prime256v1"])
def test_tls_1_3(ours, stock, curve, served):
    brainpool = curve.startswith("brainpool")
    if brainpool and ours.version() < (3, 2):
        pytest.skip("TLS 1.3 has Brainpool curves from OpenSSL 3.2 on")
    for trace in exchange_with_stock(ours, stock, "tls1_3", curve, curve + "tls13" * brainpool):
        served(trace, "generate", "derive", "sign", "verify")


def test_hybrid_groups_reach_us_too(ours, stock):
    if ours.version() < (3, 5):
        pytest.skip("hybrid groups came with OpenSSL 3.5")
    for trace in exchange_with_stock(ours, stock, "tls1_3", "P-256", "SecP384r1MLKEM1024"):
        assert "derive secp384r1" in trace
