def test_an_inflection_and_a_british_spelling_take_the_rated_word_s_age(norms):
    assert norms.of("utilised").age == norms.of("utilize").age > norms.of("use").age
    assert not norms.of("utilised").age_is_estimate


def test_null_and_none_are_words(norms):
    assert norms.rating("age", "none") < norms.rating("age", "null")


def test_an_unrated_word_is_estimated_and_says_so(norms):
    assert norms.rating("age", "smartphone") is None
    assert norms.of("smartphone").age_is_estimate
    assert norms.of("smartphone").concreteness > norms.of("neoliberalism").concreteness


def test_an_unknown_word_is_taken_to_be_hard(norms):
    assert norms.of("zzyzxology").age > 12


def test_a_compound_is_as_hard_as_its_hardest_part(norms):
    assert norms.of("salt-tolerant").age == norms.of("tolerant").age


def test_vectors_put_synonyms_together(workbench):
    vectors = workbench.vectors
    assert len(vectors) >= 50_000
    assert vectors.similarity("commence", "begin") > vectors.similarity("commence", "cabbage") + 0.3
