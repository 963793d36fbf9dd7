import pytest

from plainer.editing.indefinite import indefinite_article

AFTER_AN = """apple hour hourly honest honourable heir uncle umbrella unusual unimportant uninvited
    unidentified uneven urgent usher upper onerous 8 80 11 18,000 1850s 800-page FBI MRI NGO NGOs HTML LED
    X-ray M&S élite “odd” **odd** ORANGE HONEST ulcer utter""".split()
AFTER_A = """dog house hotel history useful user usual unit union unique uniform university unanimous utensil
    uranium ubiquitous Ukrainian European euro ewe one one-off once 7 110 1,850 100 UN US UFO NASA NATO
    BBC U-turn SWAT year HUGE USEFUL $5""".split()


@pytest.mark.parametrize(("article", "words"), [("an", AFTER_AN), ("a", AFTER_A)])
def test_the_article_goes_by_sound(article, words):
    assert [word for word in words if indefinite_article(word) != article] == []
