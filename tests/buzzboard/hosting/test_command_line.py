import pytest

from buzzboard import __version__
from buzzboard.sqlite.damage import WHAT_TO_DO
from tests.servers.installation import Installation
from tests.servers.processes import free_port
from tests.servers.season import inside

pytestmark = pytest.mark.processes

FILES = {
    "standings": "date,home,away,home_score,away_score\n2026-01-10,Akron,Bexley,21,14\n",
    "check_roster": "number,side,kind,weight_g\n7,offense,regular,3.1\n",
    "pair": "team,latitude,longitude\nAkron,41.1,-81.5\nBexley,40.0,-82.9\n",
}


def test_the_help_lists_every_command_and_makes_no_data_folder(empty):
    listed = empty.run("--help")
    for name in ("serve", "worker", "backup", "restore", "import_results", "sign_in_link", *FILES):
        assert f"\n  {name} " in listed
    options = empty.run("restore", "--help")
    assert "--replace" in options
    assert "--pythonpath" not in options
    assert empty.run("--version") == f"buzzboard {__version__}\n"
    assert not empty.data.exists()


def test_a_misspelled_command_is_answered_with_the_right_one(empty):
    finished = empty.attempt("standing")
    assert (finished.returncode, finished.stderr) == (2, "There is no command 'standing'. Did you mean standings?\n")


@pytest.mark.parametrize("command", FILES)
def test_a_command_that_only_reads_a_file_needs_no_database_and_leaves_nothing(empty, command):
    (empty.folder / "sheet.csv").write_text(FILES[command])
    nowhere = f"postgres://pat@127.0.0.1:{free_port()}/league"
    finished = empty.attempt(command, "sheet.csv", DATABASE_URL=nowhere)
    assert finished.stdout, finished.stderr
    assert finished.returncode in (0, 1)
    assert not empty.data.exists()


def test_a_command_that_stores_works_on_an_empty_data_folder(empty):
    (empty.folder / "sheet.csv").write_text(FILES["standings"])
    empty.run("import_results", "sheet.csv", "--league", "ohio", "--season", "2026", "--create")
    assert empty.run("backup", "league.zip").startswith("Saved 1 league ")


def test_commands_started_together_migrate_once(empty):
    both = [empty.start("migrate") for _ in range(2)]
    assert [(each.popen.wait(), each.output) for each in both] == [(0, "The database is up to date.\n")] * 2


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_new_database_is_the_same_as_one_that_replayed_every_migration(tmp_path, request, kind):
    shapes = []
    for name, arguments in {"quick": [], "replayed": ["--no-input"]}.items():
        url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else ""
        installation = Installation(tmp_path / name, DATABASE_URL=url)
        installation.run("migrate", *arguments)
        shapes.append(inside(installation, "shape"))
    for shape in shapes:
        # Django's own migration and model disagree on the width of this id. Buzzboard has no groups.
        del shape["auth_group_permissions"]
    assert "games_result" in shapes[0]
    assert shapes[0] == shapes[1]


def test_an_unreachable_database_stops_the_start_with_one_sentence(empty):
    port = free_port()
    finished = empty.attempt(
        "serve", "--port", free_port(), DATABASE_URL=f"postgres://pat:hunter2@127.0.0.1:{port}/ohio"
    )
    assert finished.returncode == 1
    assert finished.stderr == f"The database ohio at 127.0.0.1:{port} cannot be used: Connection refused.\n"


def test_a_damaged_database_file_stops_the_start_with_one_line_that_says_what_to_do(empty):
    empty.data.mkdir()
    (empty.data / "buzzboard.sqlite3").write_text("Not a database. " * 100)
    finished = empty.attempt("serve", "--port", free_port())
    assert finished.stderr.endswith(f"sqlite3 cannot be used: file is not a database. It is damaged. {WHAT_TO_DO}\n")
    assert (finished.returncode, finished.stderr.count("\n")) == (1, 1)


def test_a_wrong_setting_stops_the_start_with_one_sentence(empty):
    finished = empty.attempt("serve", "--port", free_port(), BUZZBOARD_WEB_THREADS="many")
    assert finished.returncode == 1
    assert finished.stderr == "BUZZBOARD_WEB_THREADS must be a whole number from 1 to 64, not 'many'.\n"


def test_with_https_set_up_djangos_deployment_check_is_clean(empty):
    https = {"BUZZBOARD_PUBLIC_URL": "https://league.example.org", "BUZZBOARD_TRUST_PROXY": "true"}
    assert "no issues (0 silenced)" in empty.run("check", "--deploy", "--fail-level", "WARNING", **https)
