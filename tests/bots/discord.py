"""A stand-in for Discord, from its documentation. It signs interactions, and serves its API by TLS."""

import json
import re
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

from nacl.signing import SigningKey

from dicetrail.discord.commands import registration
from tests.servers import program, wait_for

KEY = SigningKey(b"d" * 32)
PUBLIC_KEY = KEY.verify_key.encode().hex()
APPLICATION, BOT_TOKEN = "775799577604522054", "bot.token"
GM, ADA, BO = "1001", "1002", "1003"
EPHEMERAL = 64
_ids = count(786008729715212338)
_VALUES = {3: str, 4: int, 5: bool, 6: str}


def deliver(service, interaction, *, key=KEY, age=0):
    body, timestamp = (
        interaction if isinstance(interaction, bytes) else json.dumps(interaction).encode(),
        str(int(time.time() - age)),
    )
    signature = key.sign(timestamp.encode() + body).signature.hex()
    headers = {"X-Signature-Ed25519": signature, "X-Signature-Timestamp": timestamp}
    return service.client.post(
        "/discord", content=body, headers=headers | {"Content-Type": "application/json"}
    )


def envelope(kind):
    number = str(next(_ids))
    return {
        "type": kind,
        "id": number,
        "application_id": APPLICATION,
        "token": f"secret-{number}",
        "version": 1,
    }


class Api(ThreadingHTTPServer):
    """Keeps each request that it accepts. `refusals` are statuses with which to answer the next ones."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        certificate = folder / "certificate.pem"
        make = "req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        files = ["-keyout", folder / "key.pem", "-out", certificate]
        subprocess.run([program("openssl"), *make.split(), *files], check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, folder / "key.pem")
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.env = {
            "DICETRAIL_DISCORD_API_URL": f"https://127.0.0.1:{self.server_port}/api/v10",
            "SSL_CERT_FILE": str(certificate),
            "no_proxy": "127.0.0.1",
        }
        self.requests, self.refusals, self.service, self.public = [], [], None, False
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def answer(self, method, path, body, headers):
        if self.refusals:
            return self.refusals.pop(0), {"message": "Not now"}
        if path.startswith("/applications/") and headers["Authorization"] != f"Bot {BOT_TOKEN}":
            return 401, {"message": "401: Unauthorized", "code": 0}
        if (method, path) == ("PATCH", "/applications/@me"):
            good, bad = (deliver(self.service, envelope(1), key=key) for key in (KEY, SigningKey.generate()))
            if good.json() != {"type": 1} or bad.status_code != 401:
                return 400, {"message": "The specified interactions endpoint url could not be verified."}
        self.requests.append((method, path, body))
        application = {"id": APPLICATION, "verify_key": PUBLIC_KEY, "bot_public": self.public}
        return 200, application if path == "/applications/@me" else body

    def sent(self, interaction, method):
        path = f"/webhooks/{APPLICATION}/{interaction['token']}" + "/messages/@original" * (method == "PATCH")
        return [body for *request, body in self.requests if request == [method, path]]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        status, reply = self.server.answer(
            self.command, self.path.removeprefix("/api/v10"), body, self.headers
        )
        self.send_response(status)
        self.send_header("Content-Length", str(len(encoded := json.dumps(reply).encode())))
        self.end_headers()
        self.wfile.write(encoded)

    do_POST = do_PUT = do_PATCH = do_GET

    def log_message(self, *_):
        pass


def plain(content):
    """As it is read."""
    return re.sub(r"\\(.)", r"\1", content)


def record_id(content):
    return re.search(r"/r/([\w-]+)>\)$", content)[1]


class Answer:
    """What the speaker alone and the whole channel come to see, at once or later."""

    def __init__(self, api, interaction, response):
        self._api, self._interaction, self._deferred = api, interaction, response["type"] == 5
        self._first = response["data"]
        self.in_public = not self._first["flags"] & EPHEMERAL

    def _later(self, method):
        return wait_for(lambda: self._api.sent(self._interaction, method))[0]

    @staticmethod
    def _content(message):
        assert message["allowed_mentions"] == {"parse": []}
        assert 0 < len(message["content"].encode("utf-16-le")) <= 4000
        return message["content"]

    @property
    def private(self):
        assert not self.in_public, self._first
        return self._content(self._later("PATCH") if self._deferred else self._first)

    @property
    def public(self):
        if self.in_public:
            return self._content(self._first)
        assert re.search(r"/r/|/export|^Done", self.private), self.private
        message = self._later("POST")
        assert not message["flags"] & EPHEMERAL
        return self._content(message)


class Channel:
    """Gives only the commands and options that are registered, as Discord does. Everyone is called Ada."""

    def __init__(self, service, api):
        self.service, self.api, self.id = service, api, str(next(_ids))

    def interaction(self, user, command, *, permissions=0, focused=None, **values):
        name, *subcommand = command.split()
        declared = next(each for each in registration() if each["name"] == name)
        if subcommand:
            declared = next(each for each in declared["options"] if [each["name"]] == subcommand)
        known = {each["name"]: each for each in declared["options"]}
        assert all(isinstance(value, _VALUES[known[key]["type"]]) for key, value in values.items())
        assert (
            known[focused]["autocomplete"]
            if focused
            else {k for k in known if known[k]["required"]} <= {*values}
        )
        options = [
            {"name": key, "type": known[key]["type"], "value": value}
            | ({"focused": True} if key == focused else {})
            for key, value in values.items()
        ]
        options = [{"name": subcommand[0], "type": 1, "options": options}] if subcommand else options
        return envelope(4 if focused else 2) | {
            "guild_id": "290926798626357999",
            "channel_id": self.id,
            "member": {
                "user": {"id": user, "username": "Ada"},
                "nick": "Ada",
                "permissions": str(permissions),
            },
            "data": {"id": "771825006014889984", "name": name, "type": 1, "options": options},
        }

    def send(self, interaction):
        response = deliver(self.service, interaction)
        assert response.status_code == 200, response.text
        return Answer(self.api, interaction, response.json())

    def say(self, user, command, /, **values):
        return self.send(self.interaction(user, command, **values))

    def complete(self, user, command, focused, /, **values):
        def ask():
            response = deliver(
                self.service, self.interaction(user, command, focused=focused, **values)
            ).json()
            assert response["type"] == 8
            return [choice["value"] for choice in response["data"]["choices"]]

        # A busy machine may miss the time for choices once.
        return ask() or ask()

    def token(self, user):
        return re.search("`(.+)`", self.say(user, "token").private)[1]

    def get(self, user, part=""):
        token = self.token(user)
        return self.service.get(f"/v1/trails/{token.split('_')[1]}/{part}", token=token)
