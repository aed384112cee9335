"""Where the templates and samples are: inside the installed package, or beside it in a checkout."""

from pathlib import Path

from regreport.errors import InputError, listed, quoted

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
SAMPLES = _ROOT / "sample_data"
SCHEMA = _PACKAGE / "spec" / "schema.json"


def catalogues(language: str, templates: Path | None = None) -> list[Path]:
    """The files that hold a language's sentences; later ones override earlier ones."""
    return [path for path in _catalogues(templates) if path.stem == language]


def languages(templates: Path | None = None) -> list[str]:
    return sorted({path.stem for path in _catalogues(templates)})


def check_language(language: str, templates: Path | None = None) -> None:
    if templates and not templates.is_dir():
        raise InputError(f"The templates folder {templates} does not exist.")
    if language not in languages(templates):
        raise InputError(f"There is no language {quoted(language)}. Choose one of {listed(languages(templates))}.")


def _catalogues(templates: Path | None) -> list[Path]:
    return [path for folder in (TEMPLATES, templates) if folder for path in (folder / "locales").glob("*.yaml")]
