"""Split, pipelined, chunked and ambiguous requests, read by our parser and by h11."""

import random
from urllib.parse import unquote

import h11
import pytest

from tilerack.errors import TilerackError
from tilerack.server.parser import Parser

POST = b"POST /a HTTP/1.1\r\nHost: x\r\n"
SMUGGLED = b"GET /smuggled HTTP/1.1\r\nHost: x\r\n\r\n"
PIECES = [
    *[
        b"\r",
        b"\n",
        b"\r\n",
        b" ",
        b"\t",
        b":",
        b"\0",
        b"\x0b",
        b"\xff",
        b"0",
        b"+",
        b"-",
        b",",
        b";",
    ],
    *[b"Content-Length: 5\r\n", b"Transfer-Encoding: chunked\r\n", b"Host: y\r\n", b"0\r\n\r\n"],
    *[b"Connection: upgrade\r\nUpgrade: h2c\r\n", b"Content_Length: 3\r\n", b""],
]


class Client:
    """It sends its bytes in pieces of any size."""

    def __init__(self, data, chance):
        self.data, self.chance = data, chance

    def receive(self, **_):
        size = self.chance.choice([1, 2, 7, 50, 2**16])
        piece, self.data = self.data[:size], self.data[size:]
        return piece


def ours(data, chance):
    """Each request's method, path and body, and then the code of any refusal."""
    parser, read = Parser(Client(data, chance)), []
    try:
        while (size := parser.read_head(environ := {"SCRIPT_NAME": ""}, is_due=True)) is not None:
            body = parser.read_body(size, hold=lambda size: None)
            read.append((environ["REQUEST_METHOD"], environ["PATH_INFO"], body))
            if not parser.keeps_alive:
                break
    except TilerackError as error:
        return read, error.code
    return read, None


def theirs(data):
    read = []
    while data := data.lstrip(b"\r\n"):
        connection, events = h11.Connection(h11.SERVER), []
        connection.receive_data(data)
        try:
            while not isinstance(event := connection.next_event(), h11.EndOfMessage):
                if event is h11.NEED_DATA:
                    return read
                events.append(event)
        except h11.RemoteProtocolError:
            return read
        request, *pieces = events
        path = unquote(request.target.decode().partition("?")[0].partition("#")[0], "latin-1")
        read.append((request.method.decode(), path, b"".join(piece.data for piece in pieces)))
        data = connection.trailing_data[0]
    return read


def sound_request(chance):
    body = chance.choice([b"", b"{}", SMUGGLED, b"0\r\n\r\n", b"\n\r\r\n" * 3])
    match chance.randrange(3):
        case 0:
            return b"GET /b%20c?d=e HTTP/1.1\r\nHost: x\r\n\r\n"
        case 1:
            return POST + b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
    parts = filter(None, [body[:3], body[3:]])
    chunks = b"".join(b"%x;a=b\r\n%s\r\n" % (len(part), part) for part in parts)
    trailer = chance.choice([b"", b"Sum: 1\r\n"])
    return POST + b"Transfer-Encoding: chunked\r\n\r\n%s0\r\n%s\r\n" % (chunks, trailer)


@pytest.mark.parametrize("rounds", [1500, pytest.param(30_000, marks=pytest.mark.slow)])
def test_what_is_not_refused_is_read_as_h11_reads_it_however_it_is_split(rounds):
    refused = 0
    for seed in range(rounds):
        chance = random.Random(seed)
        data = b"".join(sound_request(chance) for _ in range(3))
        if seed % 10 == 0:
            assert ours(data, chance) == (theirs(data), None), data
        for _ in range(chance.randint(1, 2)):
            line_ends = [at + 1 for at, byte in enumerate(data) if byte == 10]
            at = chance.choice([chance.randrange(len(data)), chance.choice(line_ends)])
            data = data[:at] + chance.choice(PIECES) + data[at + chance.choice([0, 0, 1]) :]
        read, refusal = ours(data, chance)
        assert read == theirs(data)[: len(read)], data
        assert (read, refusal) == ours(data, chance), data
        refused += bool(refusal)
    assert rounds / 4 < refused < rounds * 0.9


@pytest.mark.parametrize(
    "sent",
    [
        POST + b"Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\nContent-Length: 5\r\n\r\n0\r\n\r\n",
        POST + b"Transfer-Encoding: gzip, chunked\r\n\r\n0\r\n\r\n",
        POST + b"Transfer-Encoding:\r\n\r\n",
        POST + b"Transfer-Encoding : chunked\r\n\r\n0\r\n\r\n",
        POST + b"Transfer-Encoding:\r\n chunked\r\n\r\n0\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\n\r\n1\nx\n0\n\n",
        POST + b"Content-Length: 0\r\nContent-Length: 0\r\n\r\n",
        POST + b"Content-Length: +0\r\n\r\n",
        POST + b"Host: y\r\n\r\n",
        POST + b"X: y\nContent-Length: 0\r\n\r\n",
        b"POST /a HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
        b"GET  /a HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET /a HTTP/2.0\r\nHost: x\r\n\r\n",
        b"CONNECT / HTTP/1.1\r\nHost: x\r\n\r\n",
    ],
    ids=repr,
)
def test_what_a_proxy_could_read_otherwise_is_refused(sent):
    assert ours(sent + SMUGGLED, random.Random(0)) == ([], "invalid_request")
