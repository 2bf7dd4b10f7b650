"""Getting an ID token through the user's browser: the authorization code flow with PKCE, as in RFC 8252."""

import hashlib
import secrets
import webbrowser
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Empty, Queue
from threading import Thread
from typing import Any

import httpx

from tenplus_cli.display.output import hint
from tenplus_cli.errors import refuse
from tenplus_schemas.campaign.sign_in import is_loopback, is_secure
from tenplus_schemas.errors import Code, TenplusError

_WAIT_SECONDS = 600


def fetch_id_token(issuer: str, client_id: str, nonce: str, port: int) -> str:
    """Sends the user to the provider, and waits on loopback for them to come back. Port 0 is any free one."""
    provider = _ask(
        "GET", f"{issuer.rstrip('/')}/.well-known/openid-configuration", "authorization_endpoint", "token_endpoint"
    )
    state, verifier = secrets.token_urlsafe(), secrets.token_urlsafe(48)
    challenge = urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
    answers: Queue[httpx.QueryParams] = Queue()
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), _callback(state, answers))
    except OSError as error:
        raise refuse(f"Cannot wait for the browser on port {port}: {error.strerror}. Give another --port.") from None
    with server:
        app = {"client_id": client_id, "redirect_uri": f"http://127.0.0.1:{server.server_port}/callback"}
        request = {"response_type": "code", "scope": "openid email", "state": state, "nonce": nonce}
        proof = {"code_challenge": challenge, "code_challenge_method": "S256"}
        address = str(_secure(provider["authorization_endpoint"]).copy_merge_params(app | request | proof))
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            hint(f"Sign in with a browser on this machine: {address}")
            webbrowser.open(address)
            answer = answers.get(timeout=_WAIT_SECONDS)
        except Empty:
            raise refuse(f"Nobody signed in within {_WAIT_SECONDS // 60} minutes.") from None
        finally:
            server.shutdown()
    if "code" not in answer:
        raise refuse(f"The provider refused: {answer.get('error_description') or answer.get('error')}.")
    grant = {"grant_type": "authorization_code", "code": answer["code"], "code_verifier": verifier}
    return str(_ask("POST", provider["token_endpoint"], "id_token", data=app | grant)["id_token"])


def _callback(state: str, answers: Queue[httpx.QueryParams]) -> type[BaseHTTPRequestHandler]:
    class Callback(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            query = httpx.QueryParams(self.path.partition("?")[2])
            if query.get("state") != state:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", "text/plain")
            self.end_headers()
            self.wfile.write(b"Go back to the terminal. You can close this page.")
            answers.put(query)

        def log_message(self, format: str, *args: Any) -> None:
            """Logs nothing, as the address holds the code."""

    return Callback


def _secure(address: str) -> httpx.URL:
    """Parses an address that a server named, which must not open a file or another program."""
    if not is_secure(address):
        raise refuse(f"The provider's address is not an https:// one: {address}")
    return httpx.URL(address)


def _ask(method: str, address: str, *needed: str, data: dict[str, str] | None = None) -> dict[str, Any]:
    """Sends a request to the provider, and returns its reply, which must have the `needed` fields."""
    try:
        reply = httpx.request(method, _secure(address), data=data, trust_env=not is_loopback(address), timeout=30)
        found = dict(reply.json())
    except (httpx.HTTPError, ValueError, TypeError):
        raise TenplusError(Code.UNAVAILABLE, f"The sign-in provider does not answer at {address}.") from None
    if not found.keys() >= set(needed):
        raise refuse(
            f"The provider refused: {found.get('error_description') or found.get('error') or reply.status_code}."
        )
    return found
