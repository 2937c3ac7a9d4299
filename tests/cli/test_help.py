import re

import pytest
from typer.testing import CliRunner

from razz.cli import app


@pytest.mark.parametrize("command", ["", *(command.name for command in app.registered_commands)])
def test_help_names_no_python_types(command):
    result = CliRunner().invoke(app, [*command.split(), "--help"])
    assert result.exit_code == 0
    assert "--help" in result.output
    assert not re.findall(r"<(?:bool|list|str|int|float|Path)\b", result.output)


def test_help_says_what_to_type():
    text = CliRunner().invoke(app, ["odds", "--help"], env={"COLUMNS": "120"}).output
    for line in r"hands\S* +2 to 8", "--dead +<text>", "--samples +<number>", "--json +Print":
        assert re.search(line, text)
