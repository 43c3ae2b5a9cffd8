"""Other tools' sheets, turned into ours."""

from game.content.importing.reader import Imported, import_sheets, is_sheet_file

__all__ = ["Imported", "import_sheets", "is_sheet_file"]
