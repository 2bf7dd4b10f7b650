"""Signing in to a whole server from the command line, and so the Python client, and from TypeScript, and so GraphQL."""

import json
import socket
import webbrowser

import httpx
import pytest

from tenplus_client import Client
from tests.cli.conftest import tenplus
from tests.clients.python.tables import Table
from tests.support import Tenplus, fresh_database
from tests.support.node import CLIENT, succeed

__all__ = ["tenplus"]


@pytest.fixture(scope="module")
def nobody(postgres, provider):
    env = {"TENPLUS_OIDC_ISSUER": provider.issuer, "TENPLUS_OIDC_CLIENT_IDS": "phone"}
    with (
        fresh_database(postgres) as url,
        Tenplus("--database-url", url, env=env, games="dungeon-world") as server,
        Client(server.url) as client,
    ):
        yield client


def test_the_command_line_links_and_signs_in_through_a_browser(tenplus, nobody, provider, person, monkeypatch):
    def browse(address):
        back = provider.browse(address, person)
        forged = httpx.get(back.copy_set_param("state", "forged"), trust_env=False, verify=False)
        assert (forged.status_code, httpx.get(back, trust_env=False, verify=False).status_code) == (404, 200)

    table = Table.start(nobody)
    monkeypatch.setattr(webbrowser, "open", browse)
    monkeypatch.setenv("TENPLUS_URL", nobody.url)
    assert f"{person}@example.test can now" in tenplus("account", "link", "--token", table.gm.token).out
    monkeypatch.setenv("TENPLUS_TOKEN", "lost")
    monkeypatch.setenv("TENPLUS_TOKEN", tenplus("account", "sign-in").out.strip().removeprefix("export TENPLUS_TOKEN="))
    assert "The Fen" in tenplus("campaign", "list").out
    assert person in tenplus("account", "identities", "--csv").out
    tenplus("account", "unlink", person)
    assert table.gm.list_identities() == []


def test_the_command_line_says_when_the_port_to_return_to_is_taken(tenplus, nobody):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = tenplus("account", "sign-in", "--url", nobody.url, "--port", taken.getsockname()[1], status=2)
    assert "another --port" in ran.err


def test_the_typescript_client_links_and_signs_in(nobody, provider, person):
    def call(token, expression):
        script = f"""import {{ Tenplus }} from "{(CLIENT / "dist" / "tenplus.js").as_uri()}";
            const client = new Tenplus({json.dumps({"url": nobody.url, "token": token})});
            console.log(JSON.stringify(await client.{expression}));"""
        return json.loads(succeed("node", "--input-type=module", "--eval", script))

    def proof():
        attempt = call(None, "startSignIn()")
        return json.dumps({"idToken": provider.id_token(person, attempt["nonce"]), "ticket": attempt["ticket"]})

    assert call(None, "signInProvider()") == {"issuer": provider.issuer, "clientIds": ["phone"]}
    linked = call(Table.start(nobody).gm.token, f"linkIdentity({proof()})")
    token = call(None, f"signIn({proof()})")["token"]
    assert call(token, 'request("{ account { identities { id name } } }")')["account"]["identities"] == [linked]
    call(token, f'mutate("unlinkIdentity", {{ identityId: "{linked["id"]}" }}, {{ id: true }})')
    assert nobody.with_token(token).list_identities() == []
