"""The library's messages are the command line's. This gives them Python's words."""

import re

_FLAGS = (
    "across|ages|batch|collapse|colors|crossings|device|edge|engine|every|fill|fit|fps|generation|invert|log|measure|"
    "near|neighborhood|onset|out|palette|patch|pattern|plot|precision|ramp|region|rule|runs|samples|scale|seed|series|"
    "set|shard|sheet|show|size|slopes|states|steps|summary|time|times|tries|up|vary|warmup"
)
_VALUE = "|".join((  # that follows a flag, where the next word of a sentence does not
    r"'[^']*'", r"[a-z]\w*=[^\s;']*[^\s,;:.']", r"\d[^\s;']*(?<![,:.])", r"\w+\.(?:csv|json|png|svg)",
    "dead|torus|mirror|cpu|false",
))
_FLAG = re.compile(rf"(?<![^\s(',])--({_FLAGS})(?![\w-])(?:[ =]({_VALUE})(?!\w))?")
_KINDS = {"set": "knobs", "across": "Across", "up": "Up", "ramp": "Ramp"}


def translated(text: str, sides: bool) -> str:
    """Return a message with arguments in place of flags. With sides, a size is a width and a height."""
    text = re.sub(r"\bsame command\b", "same call", text).replace("'lifeplus sweep", "'lifeplus.sweep")
    return _FLAG.sub(lambda found: _argument(found[1], found[2], sides), text)


def _argument(flag: str, value: str | None, sides: bool) -> str:
    if flag == "size" and sides:
        return ", ".join(map("{}={}".format, ("width", "height"), value.split("x"))) if value else "width and height"
    if value is None:
        return _KINDS.get(flag, flag)
    knob, named, setting = value.partition("=")
    if flag in ("vary", *_KINDS) and named:
        return f'{"vary" if flag == "vary" else "knobs"}={{"{knob}": {_setting(flag, setting)}}}'
    return f"{_KINDS.get(flag, flag)}={_literal(value.strip(chr(39)))}"


def _setting(kind: str, text: str) -> str:
    if kind == "ramp":
        return "Ramp({" + re.sub(r"([^,@]+)@(\d+)", r"\2: \1", text).replace(",", ", ") + "})"
    return f"{_KINDS[kind]}({text.replace(':', ', ')})" if kind in ("across", "up") else _literal(text)


def _literal(text: str) -> str:
    return text if re.fullmatch(r"-?[\d.]+(e-?\d+)?", text) else "False" if text == "false" else f'"{text}"'
