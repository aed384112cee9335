"""The logo, drawn afresh as a small PNG so that nothing but its pixels reaches a report."""

import base64
import io
from pathlib import Path

from PIL import Image, ImageOps

from regreport import limits
from regreport.errors import InputError
from regreport.files import read_bytes

_LARGEST = (480, 160)


def read_logo(path: Path) -> str:
    """The image as a base64 PNG."""
    content = read_bytes(path, limits.LOGO_BYTES, "logo")
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
            if image.width * image.height > limits.LOGO_PIXELS:
                raise Image.DecompressionBombError
            pixels = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(f"report.logo: {path} is too large; the limit is {limits.LOGO_PIXELS:,} pixels.") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"report.logo: {path} is not a PNG, JPEG, GIF or WebP image.") from None
    pixels.thumbnail(_LARGEST)
    pixels.info.clear()
    output = io.BytesIO()
    pixels.quantize().save(output, "PNG", optimize=True)  # with a palette, even a photograph stays under 80 KB
    return base64.b64encode(output.getvalue()).decode("ascii")
