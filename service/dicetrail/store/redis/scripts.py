"""The Lua scripts. Redis does not roll one back, so each checks everything before its first write."""

from hashlib import sha1
from importlib.resources import files


class Script:
    def __init__(self, name: str, *, even_if_full: bool = False) -> None:
        folder = files("dicetrail.store") / "lua"
        shebang, _, code = (folder / f"{name}.lua").read_text("utf-8").partition("\n")
        shebang += " flags=allow-oom" * even_if_full
        self.source = "\n".join([shebang, (folder / "prelude.lua").read_text("utf-8"), code])
        self.sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()
        self.writes = "no-writes" not in shebang
