"""Raised and lowered text, where there is no formatting to show it."""

_FORMS = {
    "raised": str.maketrans("0123456789+-−–=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ"),
    "lowered": str.maketrans("0123456789+-−–=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙₓ"),
}
_AS_GOOD_ON_THE_LINE = ("st", "nd", "rd", "th", "TM")


def off_the_line(text: str, kind: str) -> str:
    """`kind` is "raised" or "lowered". What Unicode has no forms for is written as in 2^(x+y)."""
    written = text.translate(_FORMS[kind])
    if text in _AS_GOOD_ON_THE_LINE or text.startswith("["):
        return text
    if any(sign.isascii() and sign.isalnum() for sign in written) or "." in text:
        return ("^" if kind == "raised" else "_") + f"({text})"
    return written
