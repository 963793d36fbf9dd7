from plainer.language.metaphor import Metaphor, usage_clues


def test_the_score_and_the_flag_agree(engine):
    words = engine.analyze("The river flooded the field. Letters flooded the office.").words
    assert {word.is_metaphor for word in words} == {True, False}
    assert all(word.is_metaphor == (word.metaphor >= 0.5) for word in words)


def test_usage_decides_when_the_tagger_is_unsure(workbench):
    def score(text, word):
        (sentence,) = workbench.parser.read([text])
        tokens = [token._replace(scores=token.scores._replace(metaphor=0.5)) for token in sentence.tokens]
        words = [token.text for token in tokens if token.is_content]
        return Metaphor().predict(tokens)[words.index(word)]

    assert score("They face a crisis.", "face") > 0.5 > score("They buy a house.", "buy")


def test_a_word_at_the_edge_has_no_neighbour_from_the_other_end(workbench):
    (sentence,) = workbench.parser.read(["Prices soared"])
    assert "before price ." in usage_clues(sentence.tokens, 0)
    assert "after soar ." in usage_clues(sentence.tokens, 1)


def test_a_sentence_with_no_content_word_has_no_scores(workbench):
    (sentence,) = workbench.parser.read(["Oh, it is."])
    assert Metaphor().predict(sentence.tokens).shape == (0,)
