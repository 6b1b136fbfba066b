"""Running the command line inside the test's own process, which is many times quicker than a new one."""

import json
import os
import signal

from click.testing import CliRunner

from dicetrail.cli import main


def printed(*arguments):
    ran = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert (ran.exit_code, ran.stderr) == (0, "")
    return ran.stdout


def complaint(*arguments):
    ran = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert (ran.exit_code, ran.stdout) == (2, "")
    return ran.stderr


class Operator:
    """The commands that look after a Redis. Keyword arguments are more variables."""

    def __init__(self, redis, **env):
        self.redis, self.env = redis, {"DICETRAIL_REDIS_URL": redis.url, **env}

    def run(self, *arguments, answer=None, **env):
        umask, handler = os.umask(0o022), signal.getsignal(signal.SIGTERM)
        try:
            return CliRunner().invoke(main, arguments, answer, self.env | env)
        finally:
            os.umask(umask), signal.signal(signal.SIGTERM, handler)

    def __call__(self, *arguments, **options):
        ran = self.run(*arguments, **options)
        assert ran.exit_code == 0, (ran.output, ran.exception)
        return ran.stdout.strip()

    def rows(self, *arguments, **env):
        return [json.loads(line) for line in self(*arguments, "--json", **env).splitlines()]

    def key(self, name, **env):
        return next(row for row in self.rows("keys", "list", **env) if row["name"] == name)
