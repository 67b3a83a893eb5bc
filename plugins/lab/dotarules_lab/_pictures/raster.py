"""Making a picture anew from its pixels alone, so that nothing else in its file is passed on."""

from __future__ import annotations

import io
import warnings
from base64 import b64encode
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from .._bad_input import BadInput

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS: Final = 50_000_000
#: A card's width at about 500 dots an inch. A larger picture only makes the page heavy.
_LONGEST_SIDE: Final = 1_200


def read(data: bytes, formats: tuple[str, ...] = ("PNG", "JPEG", "WEBP")) -> Image | None:
    """Give a picture the right way up, or ``None`` if it is in none of these formats."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    too_large = BadInput("it has over {n} million pixels: save it smaller", n=MAX_PIXELS // 10**6)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            ImageOps.exif_transpose(image, in_place=True)
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInput("the picture is damaged: {cause}", cause=error) from error
    return image


def data_url(image: Image, longest_side: int = _LONGEST_SIDE) -> str:
    """Write the pixels in sRGB, scaled down if need be."""
    pixels = _in_srgb(_in_8_bits(image), image.info.get("icc_profile"))
    pixels.info = {}
    pixels.thumbnail((longest_side, longest_side))
    # A phone's photo with a second view in it is a JPEG that Pillow calls MPO.
    is_photo = image.format in ("JPEG", "MPO") or pixels.size != image.size
    kind = "webp" if image.format == "WEBP" else "png"
    kind = "jpeg" if is_photo and pixels.mode == "RGB" else kind
    pixels.save(buffer := io.BytesIO(), kind, quality=90, subsampling=0)
    return f"data:image/{kind};base64,{b64encode(buffer.getvalue()).decode()}"


def _in_8_bits(image: Image) -> Image:
    """Pillow's own conversion of 16-bit grey cuts off at 255, which turns nearly all white."""
    if not image.mode.startswith("I"):
        return image
    deep, shades = image.convert("I"), range(2**16)
    grey = deep.point([shade >> 8 for shade in shades], "L")
    if (clear := grey.info.pop("transparency", None)) is not None:
        grey.putalpha(deep.point([255 * (shade != clear) for shade in shades], "L"))
    return grey


def _in_srgb(image: Image, profile: bytes | None) -> Image:
    """A colour profile can name a device and its owner, so it is applied and not carried."""
    from PIL import ImageCms

    plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if profile:
        source = image.convert({"L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB"))
        # Browsers ignore a damaged profile too.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            true = ImageCms.profileToProfile(source, io.BytesIO(profile), srgb, outputMode="RGB")
            assert true is not None
            if plain.mode == "RGBA":
                true.putalpha(plain.getchannel("A"))
            return true
    return plain
