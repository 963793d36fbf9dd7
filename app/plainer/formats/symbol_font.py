"""The Symbol font, which draws Greek letters and signs in place of Latin ones."""

_LOW = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"
_HIGH = "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…│─↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\ufffd⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"
_DRAWN = {
    origin + first + number: character
    for origin in (0, 0xF000)
    for first, characters in ((0x20, _LOW), (0xA1, _HIGH))
    for number, character in enumerate(characters)
}


def from_symbol_font(text: str) -> str:
    """What the font shows. Its codes may be those of Latin-1, or the same from U+F000."""
    return text.translate(_DRAWN)
