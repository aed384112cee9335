"""regreport demo"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from regreport.cli.options import LanguageCode, Templates
from regreport.errors import InputError, SystemFailure, did_you_mean, quoted
from regreport.resources import SAMPLES

NAMES = ("bikes", "diamonds", "flights", "imputation")
METHODS = ("neighbours", "regression", "median")


def demo(
    name: Annotated[str | None, Argument(help=f"One of {', '.join(NAMES)}; all of them when left out.")] = None,
    folder: Annotated[Path, Option("--dir", help="Where to write.")] = Path("regreport-demo"),
    language: LanguageCode = None,
    templates: Templates = None,
) -> None:
    """Write the reports of the built-in samples."""
    from regreport import evaluate, imputation

    if name and name not in NAMES:
        hint = did_you_mean(name, NAMES) or f" The samples are {', '.join(NAMES)}."
        raise InputError(f"There is no sample {quoted(name)}.{hint}")
    failure = None
    for sample in [name] if name else NAMES:
        source = SAMPLES / sample
        spec = source / ("spec.zh.yaml" if language == "zh" else "spec.yaml")
        if sample == "imputation":
            result = imputation.evaluate(
                truth=source / "truth.csv",
                masked=source / "masked.csv",
                filled=[source / f"{method}.csv" for method in METHODS],
                spec=spec,
                language=language,
                templates=templates,
            )
        else:
            result = evaluate(source / "predictions.csv", spec, language=language, templates=templates)
        print(result, flush=True)
        try:
            result.save(*(folder / f"{sample}.{extension}" for extension in ("html", "pdf", "json")))
        except SystemFailure as error:  # without Pango, the other samples still get their HTML
            failure = error
    if failure:
        raise failure
    print(f"\nThe reports are in {folder.absolute()}\nTheir data and specs are in {SAMPLES}")
