import pytest

from plainer.errors import InputError
from plainer.published.features import PaperFeatures
from plainer_lab.alignment.pairs import ENDINGS, Pair, labelled_articles, read_pairs
from plainer_lab.alignment.words import align
from plainer_lab.train.published_change import train


@pytest.fixture
def kinds(workbench):
    def of(original, rewrite, metaphors=()):
        def parse(text):
            return [
                type(s)(s.start, s.end, tuple(map(scored, s.tokens)), s.is_title_case)
                for s in workbench.parser.parse(text)
            ]

        def scored(token):
            return token._replace(scores=token.scores._replace(metaphor=float(token.text in metaphors)))

        return {
            word.token.text: word.kind for word in align(parse(original), parse(rewrite), workbench.vectors)
        }

    return of


@pytest.mark.parametrize(
    ("verb", "kind"),
    [
        ("diminish", "same"),
        ("decreased", "literal"),
        ("fell", "metaphor"),
        ("became smaller", "literal phrase"),
        ("went down", "phrase with metaphor"),
    ],
)
def test_what_took_a_words_place_gives_its_kind(kinds, verb, kind):
    frame = "Profits from the village farm {} in the winter."
    found = kinds(frame.format("diminished"), frame.format(verb), metaphors={"fell", "went"})
    assert found == dict.fromkeys(["Profits", "village", "farm", "winter"], "same") | {"diminished": kind}


def test_a_word_with_nothing_in_its_place_was_removed(kinds):
    assert (
        kinds("The farmer sold his dilapidated barn.", "The farmer sold his barn.")["dilapidated"]
        == "removed"
    )


def test_new_matter_is_no_part_of_a_substitute(kinds):
    found = kinds(
        "The farmer sold his barn to a wealthy merchant.",
        "The farmer sold his barn to a wealthy trader who grows green apples on steep hills.",
    )
    assert found["merchant"] == "literal"


def test_a_split_sentence_is_followed_into_both_halves(kinds):
    found = kinds(
        "The farmer sold his barn and purchased a boat with red sails.",
        "The farmer sold his barn. He bought a boat with red sails.",
    )
    assert [word for word, kind in found.items() if kind != "same"] == ["purchased"]


def test_cut_sentences_and_dropped_clauses_are_left_out(kinds):
    found = kinds(
        "The old farmer sold his red barn, which storms badly damaged several times. Nobody objected.",
        "The old farmer sold his red barn.",
    )
    assert list(found) == ["old", "farmer", "sold", "red", "barn"]


def test_a_hyphen_does_not_make_another_word(kinds):
    found = kinds("The farmer joined a cooperative bank.", "The farmer joined a co-operative bank.")
    assert set(found.values()) == {"same"}


def test_an_empty_side_gives_no_labels(workbench):
    for texts in (("", "The farmer sold his barn."), ("The farmer sold his barn.", "")):
        assert Pair("empty", *texts).aligned(workbench.parser, workbench.vectors) == []


@pytest.mark.parametrize("endings", ENDINGS)
def test_a_folder_of_pairs_gives_labels_in_each_naming(workbench, tmp_path, endings):
    (tmp_path / f"café{endings[0]}").write_text("The café owner purchased a new oven.\r\n", encoding="utf-16")
    (tmp_path / f"Café{endings[1].upper()}").write_text("The café owner bought a new oven.", encoding="utf-8")
    (tmp_path / f"._café{endings[0]}").write_bytes(b"\0\5\26\7 what macOS leaves on a memory stick")
    (article,) = labelled_articles(tmp_path, workbench.parser, workbench.vectors)
    assert [article.advanced[start:end] for start, end, changed in article.labels if changed] == ["purchased"]


def test_a_folder_without_pairs_says_how_to_name_them(tmp_path):
    with pytest.raises(InputError, match=r"NAME\.original\.txt and NAME\.rewrite\.txt"):
        read_pairs(tmp_path)


@pytest.mark.parametrize(("given", "lacking"), [("a-adv.txt", "a-ele.txt"), ("a.en.4.txt", "a.en.0.txt")])
def test_half_a_pair_is_named(tmp_path, given, lacking):
    (tmp_path / given).write_text("The farmer sold his barn.", encoding="utf-8")
    with pytest.raises(InputError, match=f"lacks {lacking}"):
        read_pairs(tmp_path)


@pytest.mark.parametrize(("content", "cause"), [(b"", "is empty"), (b"\0\1\2\xff", "is not a text file")])
def test_a_file_without_text_is_named(tmp_path, content, cause):
    (tmp_path / "a-adv.txt").write_text("The farmer sold his barn.", encoding="utf-8")
    (tmp_path / "a-ele.txt").write_bytes(content)
    with pytest.raises(InputError, match=f"a-ele.txt {cause}"):
        read_pairs(tmp_path)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="nowhere is not a folder"):
        read_pairs(tmp_path / "nowhere")


@pytest.fixture
def trained(workbench, tmp_path):
    def on(original, rewrite):
        (tmp_path / "a.original.txt").write_text(original, encoding="utf-8")
        (tmp_path / "a.rewrite.txt").write_text(rewrite, encoding="utf-8")
        return train(labelled_articles(tmp_path, workbench.parser, workbench.vectors), workbench)

    return on


def test_the_classifier_learns_from_a_folder_of_pairs(workbench, trained):
    original = "The farmer purchased a red boat."
    svm = trained(original, "The farmer bought a red boat.")
    (sentence,) = workbench.parser.parse(original)
    features = PaperFeatures(workbench.wordnet, workbench.vectors).of(sentence, workbench.norms)
    assert (svm.margins(features) >= 0).tolist() == [False, True, False, False]


@pytest.mark.parametrize("rewrite", ["The farmer sold his barn.", "Nothing here is alike."])
def test_pairs_that_teach_nothing_are_refused(trained, rewrite):
    with pytest.raises(InputError, match="both changed and preserved"):
        trained("The farmer sold his barn.", rewrite)
