"""The command line, on small and large inputs, start-up included."""

import subprocess

from benchmarks.rig import row, shown, sized, table, usual_time
from tests.servers import DICETRAIL, environment

# Each with how many times it is run.
COMMANDS = {
    "roll 4d6kh3": 9,
    "roll 5000d6!kh100": 9,
    "odds 4d6kh3": 9,
    "odds 100d100": 9,
    **{
        f"generate {game}{options}": 3 if options else 9
        for game in ("1x", "stragimen")
        for options in (
            "",
            " --count 50000",
            " --count 50000 --format jsonl",
            " --count 50000 --format csv",
            " --count 50000 --townsfolk",
        )
    },
}


def command_line(command, times):
    def run():
        subprocess.run(
            [*DICETRAIL, *command.split()], env=environment(), stdout=subprocess.DEVNULL, check=True
        )

    return [shown(usual_time(run, sized(times, 1)))]


def main():
    rows = (
        row(f"`dicetrail {command}`", command_line, command, times) for command, times in COMMANDS.items()
    )
    table("The command line", ("Command", "Median"), rows)
