"""regreport demo"""

from pathlib import Path

import click

from regreport.cli import options
from regreport.errors import SystemFailure
from regreport.resources import SAMPLES

NAMES = ("bikes", "diamonds", "flights", "imputation")
METHODS = ("neighbours", "regression", "median")


@click.command()
@click.argument("name", type=click.Choice(NAMES), required=False)
@click.option("--dir", "folder", type=options.FILE, default="regreport-demo", show_default=True, help="Where to write.")
@options.language
@options.templates
def demo(name: str | None, folder: Path, language: str | None, templates: Path | None) -> None:
    """Write the reports of the built-in samples."""
    from regreport import evaluate, imputation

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
