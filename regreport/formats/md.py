"""Page one as Markdown, for a pull request, a wiki or a chat."""

from regreport.formats.outputs import Outputs
from regreport.formats.templating import fill


def render(outputs: Outputs) -> bytes:
    return fill("summary.md", outputs.doc, outputs.templates).encode()
