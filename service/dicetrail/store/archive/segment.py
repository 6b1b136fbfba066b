"""The bytes of a segment. docs/archive.md specifies them, and every later release must read them."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from time import time
from zlib import crc32

import msgspec
from msgspec import Struct
from zstandard import ZstdCompressor

from dicetrail.store.layout import unpack

_MAGIC = b"dtseg001"
# The magic, then the header's length and its CRC-32.
_START = struct.Struct(">8sII")
# One record is read by unpacking its whole block, and a larger block packs little better.
_BLOCK_BYTES = 2**15


class Corrupt(Exception):
    """The bytes are not those that were written."""


class Row(Struct, frozen=True, array_like=True, gc=False):
    """A stand-alone record, whole in `body`, or an entry of a trail's log."""

    key: str
    body: bytes
    # When retention ends it, in Unix milliseconds; 0 for never.
    expires: int = 0
    proof: bytes = b""
    id: str = ""
    operation: str = ""

    @property
    def expired(self) -> bool:
        return 0 < self.expires <= time() * 1000


class Block(Struct, frozen=True, array_like=True, gc=False):
    first: str
    # Counted from the end of the header.
    offset: int
    size: int
    crc: int


class Header(Struct, frozen=True):
    series: str
    # On a trail, the proof before the first row.
    previous: bytes
    blocks: list[Block]


_decode_header = msgspec.msgpack.Decoder(Header).decode
_decode_rows = msgspec.msgpack.Decoder(list[Row]).decode


def encode(series: str, previous: bytes, rows: Sequence[Row]) -> bytes:
    """`rows` are in the order of their keys."""
    compress, offset = ZstdCompressor(level=1).compress, 0
    blocks, frames = [], []
    for some in _in_blocks(rows):
        frames.append(frame := compress(msgspec.msgpack.encode(some)))
        blocks.append(Block(some[0].key, offset, len(frame), crc32(frame)))
        offset += len(frame)
    header = msgspec.msgpack.encode(Header(series, previous, blocks))
    return b"".join([_START.pack(_MAGIC, len(header), crc32(header)), header, *frames])


def _in_blocks(rows: Iterable[Row]) -> Iterator[list[Row]]:
    block: list[Row] = []
    size = 0
    for row in rows:
        size += (more := len(row.body) + len(row.proof))
        if block and size > _BLOCK_BYTES:
            yield block
            block, size = [], more
        block.append(row)
    if block:
        yield block


def header_end(beginning: bytes) -> int:
    """Where the blocks start."""
    if len(beginning) < _START.size or not beginning.startswith(_MAGIC):
        raise Corrupt
    return _START.size + int(_START.unpack_from(beginning)[1])


def decode_header(beginning: bytes) -> Header:
    header = beginning[_START.size : header_end(beginning)]
    if not header or crc32(header) != _START.unpack_from(beginning)[2]:
        raise Corrupt
    return _decode_header(header)


def decode(content: bytes) -> tuple[Header, list[Row]]:
    header = decode_header(content)
    return header, decode_blocks(header.blocks, content[header_end(content) :])


def decode_blocks(blocks: Sequence[Block], content: bytes) -> list[Row]:
    """The rows of neighbouring blocks, from the bytes that begin with the first of them."""
    rows = []
    for block in blocks:
        start = block.offset - blocks[0].offset
        if crc32(frame := content[start : start + block.size]) != block.crc:
            raise Corrupt
        rows += _decode_rows(unpack(frame))
    return rows
