"""Reads what a family meant by the name of a file or folder."""

import re
from collections.abc import Container

_ENDING = re.compile(r"(?<=[^\s.])\.(?=\d*[a-z])[a-z0-9]{2,4}(?![a-z0-9])")
_BRACKETED = re.compile(r"[(\[{].*?[)\]}]")
# As file managers name a copy, in the box's languages: "Copy of x", "x - Kopie", "x copia 2".
_COPY = re.compile(r"\b(copy|kopie|copie|copia)( (of|von|van|de))?\b")


def meant(file_name: str, names: Container[str]) -> str:
    """One of `names` if any fits, whatever the case, endings, numbers and marks of a copy."""
    label = _ENDING.sub("", file_name.casefold())
    whole, unbracketed = _plain(label), _plain(_BRACKETED.sub(" ", label))
    return unbracketed if whole not in names and unbracketed in names else whole


def _plain(label: str) -> str:
    words = " ".join(re.findall(r"[^\W\d_]+", label))
    return "-".join(_COPY.sub("", words).split())
