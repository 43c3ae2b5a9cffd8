"""`royale schema`"""

from pathlib import Path

from game.content.json_schema import schema_text
from game.content.problems import FileError, Problem
from game.content.writing import write_atomically


def run(output: Path) -> int:
    if output.suffix.lower() != ".json":
        raise FileError(Problem(str(output), 1, "a schema is a JSON file; give a name that ends in .json"))
    try:
        write_atomically(output, schema_text().encode())
    except OSError as error:
        raise FileError(Problem(str(output), 1, f"cannot write here ({error.strerror}); check the folder")) from None
    print(f"Start an encounter with this line:\n# yaml-language-server: $schema={output.resolve().as_uri()}")
    return 0
