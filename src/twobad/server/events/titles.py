"""Events' titles: free text in any script, with emoji, and nothing that hides or reorders what is shown."""

import re
import unicodedata

from twobad.server.refusals import ServerError
from twobad.table.protocol.names import is_visible_letter

MAX_TITLE = 60
# What only joins or shades its neighbours: joiners, variation selectors, skin tones and a flag's tags.
_PARTS = re.compile(
    "\u200d[\u2190-\u2bff\U0001f000-\U0001faff]?|[\u200c\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
)


def _is_visible(letter: str) -> bool:
    kind = unicodedata.category(letter)[0]
    is_emoji = "\U0001f000" <= letter <= "\U0001faff"  # a phone knows newer ones than Python does
    return is_emoji or (kind in "PS" and letter != "\u2800") or (kind != "M" and is_visible_letter(letter))


def read_title(typed: object, field: str) -> str:
    title = " ".join(typed.split()) if isinstance(typed, str) and len(typed) <= 10 * MAX_TITLE else ""
    shown = _PARTS.sub("", title)
    is_clean = all(one == " " or _is_visible(one) or is_visible_letter(one) for one in shown)
    if len(shown) > MAX_TITLE or not is_clean or not any(map(_is_visible, shown)):
        raise ServerError("server.bad-title", most=MAX_TITLE)
    return title
