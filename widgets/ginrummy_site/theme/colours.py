"""Every shade that a site needs, from one colour, each dark or light enough for its text."""

import colorsys
import contextlib
from typing import NamedTuple, Self

from PIL import ImageColor

from ginrummy.errors import quoted
from ginrummy_site import BuildError


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def parse(cls, text: str) -> Self:
        name = "".join(text.split())
        for spelling in (name, f"#{name}"):
            with contextlib.suppress(ValueError):
                return cls(*(min(part, 255) for part in ImageColor.getrgb(spelling)[:3]))
        raise BuildError(f'{quoted(text)} is not a colour. Write one like "#7a1f3d" or navy.')

    def __str__(self) -> str:
        return f"#{bytes(self).hex()}"

    def contrast(self, other: "Colour") -> float:
        darker, lighter = sorted((self._luminance(), other._luminance()))
        return (lighter + 0.05) / (darker + 0.05)

    def over(self, other: "Colour", opacity: float) -> "Colour":
        return Colour(
            *(round(a * opacity + b * (1 - opacity)) for a, b in zip(self, other, strict=True))
        )

    def shade(self, lightness: float | None = None, most_saturation: float = 1) -> "Colour":
        """The same hue."""
        hue, own, saturation = self._hls()
        parts = colorsys.hls_to_rgb(
            hue, own if lightness is None else lightness, min(saturation, most_saturation)
        )
        return Colour(*(round(255 * part) for part in parts))

    def against(self, other: "Colour", contrast: float) -> "Colour":
        """The nearest shade that has this contrast with `other`, which is near white or black."""
        start = round(100 * self._hls()[1])
        steps = range(start, -1, -1) if other._luminance() > 0.5 else range(start, 101)
        shades = (self, *(self.shade(step / 100) for step in steps))
        return next(shade for shade in shades if shade.contrast(other) >= contrast)

    @property
    def hue(self) -> int:
        return round(360 * self._hls()[0])

    def _hls(self) -> tuple[float, float, float]:
        return colorsys.rgb_to_hls(*(part / 255 for part in self))

    def _luminance(self) -> float:
        parts = (part / 255 for part in self)
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue


WHITE, BLACK = Colour(255, 255, 255), Colour(0, 0, 0)


def header(colour: Colour) -> tuple[Colour, Colour]:
    """The header and its text. Only a middle tone, which no text reads well on, is changed."""
    # Material dims a tab's text, and darkens the search box, so both have room to spare.
    if colour.contrast(BLACK) >= 9.5:
        return colour, BLACK
    return colour.against(WHITE, 6), WHITE


def felt(colour: Colour, contrast: float = 7.6) -> Colour:
    """Cloth is never vivid, and must be as dark as our own green for the gold and grey on it."""
    return colour.shade(most_saturation=0.62).against(WHITE, contrast)


def stylesheet(colour: Colour) -> str:
    top, text = header(colour)
    day_felt, night_felt = felt(colour), felt(colour, 11)
    link = colour.against(WHITE, 6.5)
    night = colour.shade(0.095, 0.13)
    night_link = colour.shade(most_saturation=0.7).against(night, 9.5)
    material, dark = 'body[data-md-color-primary="card-table"]', '[data-md-color-scheme="slate"]'
    rules: dict[str, dict[str, object]] = {
        ":root": {
            "gin-felt": day_felt,
            "gin-felt-edge": day_felt.over(BLACK, 0.7),
            "gin-primary": link,
            "gin-panel": colour.shade(0.96, 0.2),
            "gin-line": colour.shade(0.81, 0.14),
        },
        f'{dark}, [data-bs-theme="dark"]': {
            "gin-felt": night_felt,
            "gin-felt-edge": night_felt.over(BLACK, 0.63),
            "gin-primary": night_link,
            "gin-on-primary": night,
        },
        ".gin-felt": {
            "gin-soft": colour.shade(0.92, 0.3),
            "gin-on-primary": "var(--gin-felt-edge)",
        },
        material: {
            "md-primary-fg-color": top,
            "md-primary-fg-color--light": top.over(WHITE, 0.85),
            "md-primary-fg-color--dark": top.over(BLACK, 0.7),
            "md-primary-bg-color": text,
            "md-primary-bg-color--light": text.over(top, 0.88),
            "md-typeset-a-color": link,
            "md-footer-bg-color": felt(colour, 13.5),
            "md-footer-bg-color--dark": felt(colour, 16),
        },
        material + dark: {
            "md-hue": colour.hue,
            "md-default-bg-color": night,
            "md-code-bg-color": colour.shade(0.14, 0.13),
            "md-primary-fg-color": colour.against(WHITE, 10),
            "md-primary-bg-color": WHITE,
            "md-primary-bg-color--light": "#ffffffe0",
            "md-typeset-a-color": night_link,
        },
    }
    return "".join(
        selector + " {\n" + "".join(f"  --{k}: {v};\n" for k, v in values.items()) + "}\n"
        for selector, values in rules.items()
    )
