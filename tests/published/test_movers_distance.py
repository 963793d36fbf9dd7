import numpy as np

from plainer.published.movers_distance import MoversDistance, telling_words


def test_skipping_distant_senses_finds_the_same_one_as_measuring_all(workbench):
    vectors, distance = workbench.vectors, MoversDistance(workbench.vectors)
    (sentence,) = workbench.parser.parse(
        "Heavy storms broke the harbour wall and swept boats across the road."
    )
    context = telling_words(" ".join(token.key for token in sentence.tokens), vectors)
    for token in (token for token in sentence.tokens if token.is_content):
        senses = workbench.wordnet.senses(token.lemma, token.pos)
        exact = [vectors.wmdistance(context, telling_words(sense.definition, vectors)) for sense in senses]
        assert distance.nearest(senses, sentence) == np.argmin(exact)


def test_a_word_outside_wordnet_has_no_sense_number(workbench):
    (sentence,) = workbench.parser.parse("The florbs left their habitats.")
    distance = MoversDistance(workbench.vectors)
    assert distance.number("florbs", "noun", sentence, workbench.wordnet) is None
    assert distance.number("habitats", "noun", sentence, workbench.wordnet) == 1
