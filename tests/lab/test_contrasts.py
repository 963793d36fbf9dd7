from plainer_lab.corpora.contrasts import parse, read_contrasts


def test_marks_become_spans_of_the_plain_sentence():
    text, marked = parse("Fear *gripped* the *heart* of the [town].")
    assert text == "Fear gripped the heart of the town."
    assert {text[start:end]: label for (start, end), label in marked.items()} == {
        "gripped": True,
        "heart": True,
        "town": False,
    }


def test_every_held_out_sentence_marks_a_word_and_is_not_learned_from():
    train, held_out = read_contrasts()
    assert all(sentence.values for sentence in held_out)
    assert not {sentence.text for sentence in train} & {sentence.text for sentence in held_out}
