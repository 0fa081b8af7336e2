"""Writes SVG elements, and keeps the gradients, filters, masks and patterns that they refer to."""

import re

Value = str | float

_ids: dict[str, str] = {}  # By a definition's text, so that one made twice is kept once.
_definitions: dict[str, str] = {}  # By id.


def tag(name: str, *children: str, **attributes: Value) -> str:
    """An element. In attribute names "_" stands for "-", and a trailing one is dropped."""
    text = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{value if isinstance(value, str) else round(value, 4)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{text}>{''.join(children)}</{name}>"


def define(name: str, *children: str, **attributes: Value) -> str:
    """Registers a definition and returns the url() that refers to it."""
    key = _ids.setdefault(tag(name, *children, **attributes), f"d{len(_ids)}")
    _definitions[key] = tag(name, *children, id=key, **attributes)
    return f"url(#{key})"


def _used(text: str) -> set[str]:
    keys = set(re.findall(r"url\(#(d\d+)\)", text))
    return keys.union(*(_used(_definitions[key]) for key in keys))


def definitions(text: str) -> str:
    """The element that holds every definition that the text needs."""
    return tag("defs", *(_definitions[key] for key in sorted(_used(text))))
