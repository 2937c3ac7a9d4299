"""Each typedef in the web client's js/protocol/ must fit the server's type of the same name.

The Python types are written out as TypeScript, and tsc compares the two.
"""

import os
import re
import shutil
import subprocess
from importlib import import_module
from pathlib import Path

import pytest
from pydantic import BaseModel

from razz.server.protocol import card_room, coach, libraries, messages, odds, replayer
from razz.server.routes.pages import WEB
from razz.table import settings, shapes
from tests.server.protocol.typescript import typescript

TSC = shutil.which("tsc", path=Path(__file__).parents[3] / "node_modules" / ".bin")
CLIENT = WEB / "js" / "protocol"
TWINS_IN = {
    "builder": "server.protocol.builder server.protocol.replayer",
    "card-room": "server.protocol.card_room server.protocol.messages",
    "charts": "server.protocol.charts coach.report",
    "club": "server.protocol.club server.protocol.club_requests",
    "coach": "server.protocol.coach coach.report",
    "lessons": "server.protocol.lessons",
    "libraries": "server.protocol.libraries history.stats.shapes",
    "messages": "server.protocol.messages",
    "odds": "server.protocol.odds server.protocol.odds_answers odds.report",
    "practice": "server.protocol.practice coach.drills.progress",
    "replayer": "server.protocol.replayer",
    "sharing": "server.protocol.sharing",
    "solver": "server.protocol.solver server.protocol.solver_points server.protocol.replayer "
    "solver.report",
    "stats": "history.stats.shapes server.protocol.libraries",
    "summary": "coach.summary",
    "table": "table.shapes table.settings",
    "tournaments": "server.protocol.tournaments",
}
"""For each file of typedefs, the modules whose types may be their twins."""
OTHERWISE_NAMED = {
    "ErrorReply": shapes.Error,
    "TableRequest": shapes.BuyInRequest | shapes.ReseatRequest,
    "TournamentSettings": settings.TournamentSettings,
    "Update": shapes.Update | coach.HintFrame | odds.EquitiesFrame,
}
ALSO_SENT = {"ClientMessage": messages.ClientMessage, "SettingsRequest": settings.Settings}
"""What the client sends, besides the types that are Pydantic models."""
CHECKS = """
type Fits<Given extends Wanted, Wanted> = Given;
type None<Fields extends never> = Fields;
type At<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;
// Assignability alone would miss an optional field that the server has renamed or dropped.
type Unknown<Client, Server> =
  Client extends readonly (infer Item)[] ? Unknown<Item, At<Server, number>>
  : Client extends object ? {
      [Key in keyof Client]-?: string extends Key ? never
        : [At<Server, Key>] extends [never] ? Key
        : Unknown<Client[Key], At<Server, Key>>
    }[keyof Client]
  : never;
"""


@pytest.fixture(autouse=True)
def _needs_tsc():
    if not TSC:
        give_up = pytest.fail if os.environ.get("RAZZ_REQUIRE_BROWSER") else pytest.skip
        give_up("TypeScript is missing: run npm ci")


def typedefs(file):
    """The names that a file defines. Each follows a type in braces, which may nest."""
    for after in file.read_text().split("@typedef")[1:]:
        text = after
        while text.lstrip().startswith("{"):
            text = re.sub(r"\{[^{}]*\}", "", text, count=1)
        yield text.split()[0]


def twin_of(file, name):
    """The server's type for a typedef, as TypeScript, and whether the client sends it."""
    if name in ALSO_SENT:
        return typescript(ALSO_SENT[name], is_sent=True), True
    modules = [import_module(f"razz.{module}") for module in TWINS_IN.get(file.stem, "").split()]
    found = (vars(module).get(name + end) for end in ("Json", "Report", "") for module in modules)
    kind = OTHERWISE_NAMED.get(name) or next(filter(None, found), None)
    is_sent = isinstance(kind, type) and issubclass(kind, BaseModel)
    return kind and typescript(kind, is_sent), is_sent


def mismatches(folder):
    """What is wrong with each typedef in `folder`, by its name."""
    problems, names, lines = {}, [], []
    for file in sorted(folder.glob("*.js")):
        for name in typedefs(file):
            server, is_sent = twin_of(file, name)
            if not server:
                problems[name] = "the server has no type of this name"
                continue
            client, key = f'import("./{file.name}").{name}', len(names)
            pair = f"{client}, S{key}" if is_sent else f"S{key}, {client}"
            names.append(name)
            lines.append(
                f"type S{key} = {server}; "
                f"type Check{key} = [Fits<{pair}>, None<Unknown<{client}, S{key}>>];"
            )
    (folder / "check.ts").write_text("\n".join([*lines, CHECKS, "export {};"]))
    options = [
        "--noEmit",
        "--strict",
        "--allowJs",
        "--checkJs",
        "--lib",
        "es2022",
        "--pretty",
        "false",
    ]
    done = subprocess.run(
        [TSC, *options, "check.ts"], cwd=folder, capture_output=True, text=True, check=False
    )
    for error in filter(None, re.split(r"\n(?=\S)", done.stdout + done.stderr)):
        line = re.match(r"check\.ts\((\d+)", error)
        problems[names[int(line[1]) - 1] if line else "tsc"] = error
    assert done.returncode == 0 or problems
    return problems


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(CLIENT, tmp_path / "protocol")


def test_the_clients_types_fit_the_servers(folder):
    problems = mismatches(folder)
    assert not problems, "\n".join(f"{name}: {why}" for name, why in problems.items())


def test_each_kind_of_drift_is_noticed(folder, monkeypatch):

    def edit(file, old, new):
        (folder / file).write_text((folder / file).read_text().replace(old, new))

    monkeypatch.delitem(card_room.QrCode.__annotations__, "image")  # Removed.
    monkeypatch.setitem(libraries.LibrarySize.__annotations__, "hands", str)  # Retyped.
    monkeypatch.setitem(card_room.OpenedTable.__annotations__, "id", str | None)  # Now nullable.
    monkeypatch.delattr(replayer, "Neighbours")  # No twin.
    edit("card-room.js", "summary: string", "gist: string")  # Renamed.
    edit("table.js", "code?: string", "link?: string")  # Renamed, and optional.
    edit("messages.js", "play_out?", "play_on?")  # Sent under a name that the server refuses.
    edit("odds.js", "{string} dead", "{number} dead")  # Sent as the wrong type.
    assert set(mismatches(folder)) == {
        "QrCode",
        "LibrarySize",
        "OpenedTable",
        "Neighbours",
        "HandSummary",
        "Ok",
        "ClientMessage",
        "OddsQuestion",
    }
