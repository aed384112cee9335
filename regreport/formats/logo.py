"""A document's logo, for the formats that have to state its size."""

import base64
import io
from typing import NamedTuple

from regreport.errors import InputError
from regreport.words.document import Document


class Logo(NamedTuple):
    picture: io.BytesIO
    width: float
    height: float
    scale: float  # the size of one of its pixels


def logo_in(doc: Document, width: float, height: float) -> Logo | None:
    """As large as it can be within a box."""
    if not doc.logo:
        return None
    from PIL import Image

    picture = io.BytesIO(base64.b64decode(doc.logo))
    try:
        with Image.open(picture) as image:
            scale = min(width / image.width, height / image.height)
            return Logo(picture, image.width * scale, image.height * scale, scale)
    except (OSError, ValueError, Image.DecompressionBombError):
        raise InputError("The record is damaged: its logo is not a picture.") from None
