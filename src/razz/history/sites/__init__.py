"""Readers for the text that poker sites write. To add a site, describe its wording as a `Site`."""

from razz.history.sites.fulltilt import FULL_TILT, LATE_FULL_TILT
from razz.history.sites.pokerstars import POKERSTARS, TRANSLATED_POKERSTARS
from razz.history.sites.splitting import format_of
from razz.history.sites.winamax import WINAMAX

SITES = POKERSTARS, WINAMAX, FULL_TILT, LATE_FULL_TILT, TRANSLATED_POKERSTARS
FORMATS = tuple(format_of(site, SITES) for site in SITES)

__all__ = ["FORMATS"]
