"""What an installation holds, as its backup and its API tell it."""

import json
import zipfile

LEAGUE = "/api/v1/leagues/demo/"
#: These follow from what is stored, and not from today's date.
LISTS = ("standings/", "teams/", "games/?page_size=1000", "imports/")


def answers(site, token):
    paths = [f"{LEAGUE}seasons/{season}/{name}" for season in ("season-1", "season-2") for name in LISTS]
    paths += [f"{LEAGUE}coaches/", f"{LEAGUE}seasons/season-1/championship/"]
    responses = {path: site.get(path, token=token) for path in paths}
    assert {path: response.status_code for path, response in responses.items()} == dict.fromkeys(paths, 200)
    return {path: response.json() for path, response in responses.items()}


def rows_in(backup):
    """Each table's rows, in the order of their keys."""
    with zipfile.ZipFile(backup) as archive:
        return {
            name: [
                dict(zip(table["columns"], json.loads(line), strict=True))
                for line in archive.read(f"tables/{name}.jsonl").splitlines()
            ]
            for name, table in json.loads(archive.read("manifest.json"))["tables"].items()
        }
