"""The folder in which `serve` keeps its private Redis and its keys."""

import re
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_data_path

from dicetrail.api.settings import Settings
from dicetrail.core.errors import Refusal
from dicetrail.records.keys import KEY_PATTERN, Signer, new_signing_key
from dicetrail.store.archive.files import sync


def data_path(settings: Settings) -> Path:
    return Path(settings.data_dir or user_data_path("dicetrail")).expanduser().resolve()


def data_folder(settings: Settings) -> Path:
    folder = data_path(settings)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def with_private_redis(settings: Settings, folder: Path, url: str) -> Settings:
    """Use the folder's own Redis. Its archive goes beside it, unless another is set."""
    return replace(settings, redis_url=url, archive_url=settings.archive_url or str(folder / "archive"))


def with_keys(settings: Settings, folder: Path) -> Settings:
    """Add the folder's signing key unless one is set, and every public key that has signed here before."""
    private = folder / "signing.key"
    if not (settings.signing_key or private.exists()):
        _write(private, [new_signing_key()])
    key = settings.signing_key or next(iter(_read(private)), "")
    known = public_keys(folder)
    add_public_keys(folder, [Signer(key).key.public_key])
    return replace(settings, signing_key=key, retired_keys=(*settings.retired_keys, *known))


def public_keys(folder: Path) -> list[str]:
    return _read(path) if (path := folder / "public.keys").exists() else []


def add_public_keys(folder: Path, keys: list[str]) -> None:
    known = public_keys(folder)
    if new := [key for key in keys if key not in known]:
        _write(folder / "public.keys", known + new)


def _read(path: Path) -> list[str]:
    keys = path.read_text(encoding="utf-8-sig", errors="replace").split()
    if not keys or not all(re.fullmatch(KEY_PATTERN, key) for key in keys):
        raise Refusal("bad_setting", f"{path} must hold keys of 64 hex digits, one a line.")
    return keys


def _write(path: Path, keys: list[str]) -> None:
    """Write a file atomically and sync it, so that no record is signed with a key that could be lost."""
    draft = path.with_suffix(".new")
    draft.write_text("\n".join(keys) + "\n")
    sync(draft)
    draft.replace(path)
    sync(path.parent)
