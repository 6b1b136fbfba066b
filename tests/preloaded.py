"""Starting `dicetrail` as a fork of a process that has already imported it and built its schemas.

Those are most of what a start costs. The fork is otherwise a process like any other, in a session of its own.
"""

import gc
import json
import os
import select
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory


def read_by_python(env):
    """The variables that a fork is too late for."""
    return {name: value for name, value in env.items() if name.startswith(("PYTHON", "LANG", "LC_"))}


class Preloaded:
    """It ends when this process does."""

    def __init__(self, env):
        self._fixed = read_by_python(env)
        self._requests, theirs = socket.socketpair(type=socket.SOCK_DGRAM)
        with theirs:
            command = [sys.executable, "-P", __file__, str(theirs.fileno()), "dicetrail"]
            self._process = subprocess.Popen(
                command, env=env, stdin=subprocess.PIPE, pass_fds=[theirs.fileno()], start_new_session=True
            )

    def suits(self, env):
        return read_by_python(env) == self._fixed

    def start(self, arguments, env, stdin, stderr):
        request = json.dumps([list(map(str, arguments)), env, Path.cwd()], default=str).encode()
        (output, their_output), (news, their_news) = os.pipe(), os.pipe()
        socket.send_fds(
            self._requests, [request], [stdin.fileno(), their_output, stderr.fileno(), their_news]
        )
        os.close(their_output), os.close(their_news)
        return Fork(os.fdopen(output), os.fdopen(news, "rb", buffering=0))


class Fork:
    """As much of `Popen` as the tests use. `news` gives its id, and in the end its exit code."""

    def __init__(self, stdout, news):
        self.stdout, self._news, self.returncode = stdout, news, None
        self.pid = int(news.readline())

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._news], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired("dicetrail", timeout)
            with self._news:
                self.returncode = int(self._news.readline())
        return self.returncode

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            return self.wait(0)

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


def _preload():
    import dicetrail.cli.recover
    import dicetrail.cli.serve
    import dicetrail.cli.verify  # noqa: F401
    from dicetrail.api.server.gunicorn import openapi_yaml, strawberry_schema

    strawberry_schema(), openapi_yaml()
    gc.freeze()


def _await_request(requests):
    """Returns only in a fork, whose parent waits to report its exit code."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while requests in select.select([requests, sys.stdin], [], [])[0]:
        request, (*streams, news), *_ = socket.recv_fds(requests, 2**17, 4)
        if not os.fork():
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            requests.close()
            if pid := os.fork():
                for stream in streams:
                    os.close(stream)
                with suppress(BrokenPipeError):
                    os.write(news, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
                os._exit(0)
            os.setsid()
            os.write(news, b"%d\n" % os.getpid())
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            for descriptor in (*streams, news):
                os.close(descriptor)
            return json.loads(request)
        for descriptor in (*streams, news):
            os.close(descriptor)
    sys.exit()


if __name__ == "__main__":
    # prometheus_client must see this as it is imported. In a fork it opens new files, where `serve` says.
    with TemporaryDirectory() as os.environ["PROMETHEUS_MULTIPROC_DIR"]:
        _preload()
    from dicetrail.cli import main

    sys.argv[1:], variables, folder = _await_request(socket.socket(fileno=int(sys.argv[1])))
    os.environ.clear(), os.environ.update(variables), os.chdir(folder)
    # The old ones remember what kind of file they had.
    sys.stdin, sys.stdout = (os.fdopen(number, mode, closefd=False) for number, mode in enumerate("rw"))
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    main(prog_name="dicetrail")
