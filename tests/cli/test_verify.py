import json

from dicetrail.cli.sources import public_keys
from tests.audit import forge
from tests.cli.running import complaint
from tests.servers import PUBLIC_KEY, dicetrail


def verify(*arguments, **options):
    ran = dicetrail("verify", *arguments, **options)
    assert "Traceback" not in ran.stderr
    return ran.returncode, (ran.stdout or ran.stderr).partition("\n")[0]


def test_the_exit_code_tells_passed_failed_unreadable_and_unchecked_apart(service, tmp_path):
    record, file = service.roll("2d6", seed="a"), tmp_path / "record.json"
    file.write_text(json.dumps(record))
    assert verify(file, "--key", PUBLIC_KEY) == (0, "The caller chose these dice.")
    assert verify(file, "--key", PUBLIC_KEY, "--require", "committed")[0] == 1
    assert verify(file)[0] == 3
    assert (
        verify(tmp_path / "absent")[0]
        == verify(file, "--key", "abc")[0]
        == verify(file, "--key", file)[0]
        == 2
    )
    record["draws"][0][1] = 6
    ran = dicetrail("verify", "-", "--key", PUBLIC_KEY, stdin=json.dumps(record))
    assert (ran.returncode, "Die 1 (a d6) shows 6, but the seed gives 2." in ran.stdout) == (1, True)


def test_a_trail_is_checked_from_its_url_with_keys_from_a_url_or_a_file(service, table, tmp_path):
    record = service.roll(token=table.ada)
    (tmp_path / "keys.json").write_text(json.dumps(service.get("/v1/keys")), encoding="utf-16")
    (tmp_path / "held.json").write_text(json.dumps(record))
    for key in (f"{service.url}/v1/keys", tmp_path / "keys.json"):
        arguments = (service.url + table.path, "--key", key, "--held", tmp_path / "held.json", "--json")
        found = json.loads(dicetrail("verify", *arguments, token=table.reader).stdout)
        assert (found["valid"], found["records"], found["checks"][-1]["name"] in ("chain", "history")) == (
            True,
            2,
            True,
        )
    assert verify(f"{service.url}/v1/records/{record['id']}", "--key", service.url, "--actor", "Ada")[0] == 0
    assert verify(service.url + table.path)[1].endswith("answered 401. Pass the trail's token with --token.")


def test_the_links_that_people_are_handed_are_checked_and_no_token_is_shown(service, table):
    record, seat = service.roll(token=table.ada), f"{service.url}/#{table.reader}"
    ran = dicetrail("verify", f"{service.url}/r/{record['id']}", seat, "--key", seat, "--json")
    found = [json.loads(line) for line in ran.stdout.splitlines()]
    assert (ran.returncode, [each["report"]["records"] for each in found]) == (0, [1, 2])
    assert table.reader not in ran.stdout + ran.stderr


def test_several_files_are_checked_each_by_itself_and_the_worst_decides(tmp_path):
    trail = forge.trail()
    contents = {"a": forge.with_previous(trail, 1), "b": forge.alone(), "bad": forge.alone() | {"label": "x"}}
    for name, record in contents.items():
        (tmp_path / name).write_text(f"My roll:\n```json\n{json.dumps(record)}\n```\n")
    for names, code in {("a", "b"): 0, ("absent", "a"): 2, ("absent", "bad", "b"): 1}.items():
        ran = dicetrail("verify", *(tmp_path / name for name in names), "--key", PUBLIC_KEY)
        assert (ran.returncode, ran.stdout.count("== '")) == (code, len(names))
    assert "bad' ==\nFAILED. Its body" in ran.stdout


def test_a_malformed_argument_is_one_line_that_shows_no_token(service, table):
    for arguments in (["http://["], [f"{service.url}/é"], ["-", "--held", "-"], ["-", "--key", "k" * 300]):
        assert verify(*arguments, stdin="")[0] == 2
    assert verify(service.url + table.path, "--token", table.reader + "\r")[0] == 3
    assert (
        table.reader
        not in dicetrail("verify", service.url + table.path, "--token", f"{table.reader}\nx").stderr
    )


def test_a_long_export_is_shared_among_processes_and_its_bad_records_are_named(tmp_path):
    chain, first = forge.opened()
    records, file = [first, *(forge.roll_on(chain) for _ in range(1200))], tmp_path / "trail.jsonl"
    file.write_text(forge.lines(records))
    assert verify(file, "--key", PUBLIC_KEY)[0] == 0
    records[700]["label"] = records[1100]["label"] = "edited"
    file.write_text(forge.lines(records))
    assert verify(file, "--key", PUBLIC_KEY) == (
        1,
        "FAILED. Record 700 of the trail: Its body is not the one that was signed.",
    )
    assert "Record 1100 of the trail" in dicetrail("verify", file, "--key", PUBLIC_KEY).stdout
    file.write_text(forge.lines(records) + '{"a": NaN}')
    assert verify(file, "--key", PUBLIC_KEY) == (2, "Error: This is not JSON: NaN is not a number.")


def test_the_public_key_that_keygen_prints_is_read_as_it_is(tmp_path):
    (file := tmp_path / "public.txt").write_text(said := dicetrail("keygen").stderr)
    assert public_keys(str(file)) == [said.split()[-1]]


def test_keys_are_found_from_the_root_of_the_api(service):
    assert public_keys(f"{service.url}/v1") == public_keys(f"{service.url}/v1/") == [PUBLIC_KEY]


def test_a_token_that_was_given_is_not_asked_for_again(service, table):
    said = complaint("verify", service.url + table.path, "--token", "wrong")
    assert said.endswith("answered 401. It refused the token.\n")


def test_an_unreadable_held_file_is_named(tmp_path):
    (file := tmp_path / "held.json").write_text("hello")
    assert complaint("verify", "-", "--held", file).startswith(f"Error: --held '{file}': This is not JSON")


def test_with_no_key_the_option_for_one_is_named():
    record = json.dumps(forge.alone())
    assert "add --key" in dicetrail("verify", "-", stdin=record).stderr
    assert dicetrail("verify", "-", "--key", PUBLIC_KEY, stdin=record).stderr == ""
