"""A stand-in for Discord, from its documentation. It signs interactions, and serves its API by TLS."""

import json
import re
import ssl
import subprocess
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

from nacl.signing import SigningKey

from dicetrail.discord.commands import registration
from tests.servers import DICETRAIL, environment, program, wait_for

KEY = SigningKey(b"d" * 32)
PUBLIC_KEY = KEY.verify_key.encode().hex()
APPLICATION, BOT_TOKEN = "775799577604522054", "bot.token"
GM, ADA, BO = "1001", "1002", "1003"
EPHEMERAL = 64
_ids = count(786008729715212338)
_VALUES = {3: str, 4: int, 5: bool, 6: str, 10: float}
_registered = cache(registration)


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
    """Keeps each request that it accepts. `refusals` are the next statuses, and `refusing` a token's."""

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
        self.tries, self.refusing = [], {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def answer(self, method, path, body, headers):
        self.tries.append(path)
        if not re.fullmatch(r"DiscordBot \(https://\S+, [\d.]+\)", headers["User-Agent"]):
            return 403, {"message": "internal network error", "code": 40333}
        if status := self.refusing.get(path.split("/")[3] if path.startswith("/webhooks") else None):
            return status, {"message": "Never"}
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


def register(api, service, *arguments, token=BOT_TOKEN, env=()):
    api.service, env = service, environment() | api.env | {"DISCORD_BOT_TOKEN": token} | dict(env)
    return subprocess.run([*DICETRAIL, *arguments], env=env, capture_output=True, text=True, timeout=60)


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
        self.form = self._first if response["type"] == 9 else None
        self.in_public = not (self.form or self._first["flags"] & EPHEMERAL)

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
    def _in_channel(self):
        if self.in_public:
            return self._first
        assert re.search(r"/r/|/export|^Done", self.private), self.private
        message = self._later("POST")
        assert not message["flags"] & EPHEMERAL
        return message

    @property
    def public(self):
        return self._content(self._in_channel)

    @property
    def buttons(self):
        (row,) = self._in_channel["components"]
        assert row["type"] == 1 and all(
            b["type"] == 2 and len(b["custom_id"]) <= 100 for b in row["components"]
        )
        return {button["label"]: button["custom_id"] for button in row["components"]}

    @property
    def choices(self):
        """Of each part of a form; None for a box of text."""
        assert 1 <= len(self.form["components"]) <= 5 and {
            each["type"] for each in self.form["components"]
        } == {18}
        parts = [each["component"] for each in self.form["components"]]
        return {p["custom_id"]: [o["value"] for o in p["options"]] if p["type"] == 3 else None for p in parts}


class Channel:
    """Gives only the commands and options that are registered, as Discord does. Everyone is called Ada."""

    def __init__(self, service, api, commands=None):
        self.commands = commands or _registered()
        self.service, self.api, self.id = service, api, str(next(_ids))

    def interaction(self, user, command, *, permissions=0, focused=None, **values):
        name, *subcommand = command.split()
        declared = next(each for each in self.commands if each["name"] == name)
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
        data = {"id": "771825006014889984", "name": name, "type": 1, "options": options}
        return self._from(user, 4 if focused else 2, data, permissions)

    def _from(self, user, kind, data, permissions=0):
        member = {"user": {"id": user, "username": "Ada"}, "nick": "Ada", "permissions": str(permissions)}
        place = {"guild_id": "290926798626357999", "channel": {"id": self.id, "type": 0}}
        return envelope(kind) | place | {"member": member, "data": data}

    def press(self, user, message, label):
        button = {"custom_id": message.buttons[label], "component_type": 2}
        return self.in_time(lambda: self.send(self._from(user, 3, button)))

    @staticmethod
    def in_time(act):
        """A busy machine may miss the time for a form."""
        for _ in range(5):
            answer = act()
            if answer.form or answer.in_public or "too slow" not in answer.private:
                break
        return answer

    def submit(self, user, opened, **values):
        parts = [
            {"type": 4, "custom_id": name, "value": values.get(name, "")}
            if choices is None
            else {"type": 3, "custom_id": name, "values": values.get(name, [])}
            for name, choices in opened.choices.items()
        ]
        components = [{"type": 18, "component": part} for part in parts]
        return self.send(
            self._from(user, 5, {"custom_id": opened.form["custom_id"], "components": components})
        )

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

    def start(self, game):
        """A campaign in which Ada plays Wat."""
        assert "game master" in self.say(GM, "campaign start", game=game).public
        assert "Wat" in self.say(ADA, f"{game} generate", name="Wat").public

    def record(self, message):
        """As the game master sees the one that it links to."""
        return self.service.get(f"/v1/records/{record_id(message)}", token=self.token(GM))

    def sheet(self, name):
        return next(each for each in self.get(GM, "game")["characters"] if each["name"] == name)["character"]

    def verifies(self):
        token = self.token(GM)
        export = self.service.send("GET", f"/v1/trails/{token.split('_')[1]}/export", token=token).content
        return self.service.send("POST", "/v1/verify", token=token, content=export).json()["valid"]

    def token(self, user):
        return re.search("`(.+)`", self.say(user, "token").private)[1]

    def get(self, user, part=""):
        token = self.token(user)
        return self.service.get(f"/v1/trails/{token.split('_')[1]}/{part}", token=token)
