"""Turning whatever picture someone uploads into a small, clean logo."""

from io import BytesIO

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from league.rules.refusals import Refusal

MAX_UPLOAD_BYTES = 15 * 1024 * 1024
#: Counted as decoded. A JPEG is decoded at a fraction of its size, so any phone's photo is far below this.
MAX_PIXELS = 16_000_000
SHORTEST_SIDE = 16
LONGEST_SIDE = 192
CONTENT_TYPE = "image/webp"

#: Only these decoders ever see an upload. SVG is left out because it can carry a script.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
#: An iPhone converts its photo to JPEG when the file field does not list HEIC.
ACCEPTED_TYPES = ",".join(f"image/{name.lower()}" for name in FORMATS)

_USE = "Use a JPEG, PNG, WebP or GIF picture."
_TOO_MANY_PIXELS = f"That picture has over {MAX_PIXELS // 1_000_000} million pixels. Use a smaller copy."


class UnusablePicture(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__(message, field="picture")


def make_logo(upload: bytes) -> bytes:
    """The picture upright, at most LONGEST_SIDE across, and with nothing but its pixels: no place, time or camera."""
    if not upload:
        raise UnusablePicture(f"That file is empty. {_USE}")
    if len(upload) > MAX_UPLOAD_BYTES:
        raise UnusablePicture(f"That file is over {MAX_UPLOAD_BYTES // 1024**2} MB. Use a smaller copy.")
    try:
        logo = _shrunk(Image.open(BytesIO(upload), formats=FORMATS))
    except UnusablePicture:
        raise
    except UnidentifiedImageError:
        raise UnusablePicture(_why_unreadable(upload)) from None
    except Image.DecompressionBombError:
        raise UnusablePicture(_TOO_MANY_PIXELS) from None
    except Exception as error:  # Pillow's decoders raise many kinds of error on a damaged file.
        raise UnusablePicture("That picture is damaged or did not fully upload. Try again, or use another.") from error
    if logo.getchannel("A").getbbox() is None:
        raise UnusablePicture("That picture is blank: all of it is transparent.")
    stored = BytesIO()
    logo.save(stored, "WEBP", quality=85)
    return stored.getvalue()


def _shrunk(picture: Image.Image) -> Image.Image:
    if min(picture.size) < SHORTEST_SIDE:
        raise UnusablePicture(
            f"That picture is only {picture.width} × {picture.height} pixels. Each side needs at least {SHORTEST_SIDE}."
        )
    picture.draft(None, (2 * LONGEST_SIDE, 2 * LONGEST_SIDE))
    if picture.width * picture.height > MAX_PIXELS:
        raise UnusablePicture(_TOO_MANY_PIXELS)
    orientation = picture.getexif().get(ExifTags.Base.Orientation, 1)
    profile = picture.info.get("icc_profile") if picture.mode in ("RGB", "RGBA") else None
    small = _in_full_color(picture)
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    # A fresh image holds none of the upload's metadata.
    logo = Image.frombytes("RGBA", small.size, small.convert("RGBA").tobytes())
    logo.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(logo, in_place=True)
    return _in_srgb(logo, profile) if profile else logo


def _in_full_color(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":
        # Converting clips 16-bit grays to white unless they are scaled first.
        picture = picture.point(lambda gray: gray / 256)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


def _in_srgb(logo: Image.Image, profile: bytes) -> Image.Image:
    """Phones shoot in a wider range of colors, which would look washed out once the profile is dropped."""
    try:
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        return ImageCms.profileToProfile(logo, source, ImageCms.createProfile("sRGB")) or logo
    except (OSError, ImageCms.PyCMSError):
        return logo


def _why_unreadable(upload: bytes) -> str:
    if upload[4:8] == b"ftyp":
        return f"That is a HEIC or AVIF photo, or a video. {_USE} A screenshot of it will work."
    if b"<svg" in upload[:2048].lower():
        return f"That is an SVG drawing. {_USE} A screenshot of it will work."
    if upload.startswith(b"%PDF"):
        return f"That is a PDF. {_USE} A screenshot of it will work."
    return f"That file is not a picture that can be read. {_USE}"
