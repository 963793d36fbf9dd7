"""The characters that the Symbol and Wingdings fonts draw in place of letters."""

UNKNOWN = "\ufffd"
_PRIVATE = 0xF000
"""Word adds this to a symbol's code."""

_LOW = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"
_HIGH = "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…│─↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\ufffd⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"
_SYMBOL = {0x20: _LOW, 0xA0: "€" + _HIGH}
# Of the shapes that look alike, these are the ones that most fonts have.
_WINGDINGS = {
    0x20: " ✏✂✁👓🔔📖🕯☎✆✉✉📪📫📬📭📁📂📄",
    0x36: "⌛⌨🖱",
    0x3E: "✇✍✍✌👌👍👎☜☞☝☟🖐☺😐☹💣☠⚐⚑✈☼💧❄✝✞✝✠✡☪☯ॐ☸♈♉♊♋♌♍♎♏♐♑♒♓&&●❍■□□❑❒⬧⧫◆❖⬥⌧⌂⌘❀✿❝❞▯",
    0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
    0x9E: "·•▪○○○◉◎❍▪☐▲✦★✶✴✹✵",
    0xB5: "✪✰🕐🕑🕒🕓🕔🕕🕖🕗🕘🕙🕚🕛",
    0xD5: "⌫⌦⮘➢⮙⮛⮈➲⮉⮋←→↑↓↖↗↙↘⬅➔⬆⬇⬉⬈⬋⬊⇦⇨⇧⇩⬄⇳⬁⬀⬃⬂▭▫✗✓☒☑",
}
_WINGDINGS_2 = {0x20: " ", 0x4F: "✗✓☒☑☒☒", 0x69: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿", 0x97: "•●○", 0xA1: "▪■☐"}
_WINGDINGS_3 = {0x20: " ←→↑↓↖↗↙↘", 0x70: "▲▼△▽◀▶◁▷◣◢◤◥◂▸▴"}
_WEBDINGS = {0x20: " ", 0x33: "◀▶▲▼", 0x61: "✔", 0x63: "□", 0x67: "■", 0x6E: "●", 0x72: "✗"}

_FONTS = {
    font: {code: symbol for first, row in rows.items() for code, symbol in enumerate(row, first)}
    for font, rows in {
        "symbol": _SYMBOL,
        "symbolmt": _SYMBOL,
        "wingdings": _WINGDINGS,
        "wingdings 2": _WINGDINGS_2,
        "wingdings 3": _WINGDINGS_3,
        "webdings": _WEBDINGS,
    }.items()
}


def is_symbolic(font: str) -> bool:
    return font.lower() in _FONTS


def as_drawn(text: str, font: str) -> str:
    return "".join(drawn(character, font) for character in text) if is_symbolic(font) else text


def drawn(character: str, font: str) -> str:
    """The one character that the reader sees. A symbol that is not known still leaves a trace."""
    code, symbols = ord(character), _FONTS.get(font.lower())
    if _PRIVATE <= code <= _PRIVATE + 0xFF:
        return (symbols or {}).get(code - _PRIVATE, UNKNOWN)
    if symbols is None or code > 0xFF or character.isspace():
        return character
    return symbols.get(code, UNKNOWN)
