import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.language.quotations import find_quotations
from plainer.language.sentences import LONGEST_SENTENCE, find_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "Dr. Osei packed maps, pens, etc. |She left at 6 a.m. on Friday.",
        "Prof. J. K. Rao met the U.S. Army at St. Anne’s. |It rained.",
        "They moved to the U.K. |The rest stayed.",
        "See fig. 3 on p. 12. |He said no. |Then he left.",
        "“Is it safe?” she asked. |“Yes.” |They went in.",
        "It rose 3.5 per cent.[2] |Prices fell!",
        "The town will demol-\nish the old\nbridge.",
        "The town will demol-\r\nish the old\r\nbridge.\r\n|Work starts soon.",
        "The council met on Tuesday and agreed to write to the\nMinistry about the road.",
        "A new bridge\n|The town needs one.",
        "You will need\n|- a map\n|- a pen",
        "1. Pack a map.\n|2. Leave early.",
        "# Results\n|prices fell.",
        "the bridge was closed. |nobody knew why.",
        "Bees dance.¹ |Ants use smell.² |Birds sing.",
        "Bees dance.¹²,¹³ |“Ants march.”† |Birds sing.[a][note 2] |Cats nap.[^cats] |Dogs bark.",
        "The wall is Roman.[citation needed] |It runs east.[1–3] |Some[who?] Britons built it.",
        "Bees dance.12 |Ants use smell.",
        "“Run!” Ben shouted.",
        "“Is it safe?” Mrs Patel asked quietly. |‘Why not?’ I said. |“Go!” Tom’s mother yelled.",
        "“Run!” |Ben ran home.",
        "“Who is there?” |Ben said nothing.",
        "“Stop!” |The man shouted at us.",
        "Cllr. Patel opened the fair.",
        "Det. Insp. Rao met Supt. Lee, the Rt. Hon. Ann Cole and Sqn. Ldr. Fox. |They talked.",
        "She has an MSc. |It helps.",
        "You need:\n|two eggs\n|some flour\n|a pinch of salt",
        "You need:\n|o\ttwo eggs\n|o\tsome flour\n|o\ta pinch of salt",
        "Bring:\n|a passport that is valid for six months after you travel\n|two photos\n|proof of address.",
        "Bring:\n|Milk\n|brown bread\n|300 g of rice",
        "Kit\n|warm socks\n|strong boots\n|a map",
        "Steps\n|\uf0b7\tmix it\n|§\tbake it\n|  a. Cool it.\n|  ii. Eat it.",
        "He said:\n|the wall will fall in the\nnight.",
        "On Monday morning the Prime\nMinister arrived in Leeds.",
        "The number of new cases reached\n300 in May.",
        "the Prime\nMinister arrived",
        "cases reached\n300 in May",
        "Results\n|300 people came.",
        "Council agrees to rebuild the sea wall after winter storms\n|Residents are pleased.",
        "Meeting the Queen\n|Ben was nervous.",
        "How to contact the Council\n|You can ring us.",
    ],
)
def test_sentences_end_at_the_bars(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in find_sentences(text)] == [s.strip() for s in marked.split("|")]


def test_text_with_no_full_stop_is_read_in_pieces():
    text = "word " * 2000
    assert max(end - start for start, end in find_sentences(text)) <= LONGEST_SENTENCE


@given(st.text("aB .!?\n\r“”-1\u00a0"))
def test_sentences_hold_everything_but_space(text):
    found = "".join(text[start:end] for start, end in find_sentences(text))
    assert "".join(found.split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("“It was calamitous,” she said.", ["“It was calamitous,”"]),
        ('She said "no" and then "never".', ['"no"', '"never"']),
        ("‘It isn’t the workers’ fault,’ he said.", ["‘It isn’t the workers’ fault,’"]),
        ("“He said ‘go’ twice,” she said.", ["“He said ‘go’ twice,”"]),
        ("“One paragraph.\n“And another.” It ended.", ["“One paragraph.", "“And another.”"]),
        ("In the '90s the boys' 12\" records didn't sell.", []),
    ],
)
def test_quotations(text, quoted):
    assert [text[start:end] for start, end in find_quotations(text)] == quoted


@pytest.mark.parametrize("owner", ["Moody’s", "McDonald's", "the baker’s"])
def test_a_possessive_is_no_initial(owner):
    assert len(find_sentences(f"The news came from {owner}. China was not named.")) == 2
