"""Engine on articles with structure: what is not prose is never marked, counted or changed."""

import pickle

import pytest

from plainer import Article, Block, Edit, HouseEntry, HouseLists, Inline, InputError
from plainer.article.edits import apply_edits
from plainer.article.markdown import markdown_article
from plainer.article.recording import record, take_back
from plainer.article.source import Source
from plainer.article.work import start_work

SENTENCE = "The council will commence an arduous inquiry."
BEGIN = HouseLists((HouseEntry("replace", "commence", "begin"),))
NOT_PROSE = [
    "---\npermalink: /commence/\ntitle: Commence the arduous work\n---\n",
    "```\nWe commence the arduous work.\n```\n",
    "    commence(arduous_work);\n",
    "<!-- We commence the arduous work. -->\n",
    "[commence]: http://example.org/arduous\n",
]


def span_of(text, words):
    return text.index(words), text.index(words) + len(words)


def work_on(article):
    return start_work(Source("a", "word", article))


def decided(work, proposal):
    return record(work, [proposal.choose(proposal.options[0])]).work


@pytest.mark.parametrize("parse", [str, markdown_article])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("other", NOT_PROSE)
def test_what_is_not_prose_is_not_marked_counted_or_drafted(engine, other, line_end, parse):
    text = f"{other}\n{SENTENCE}".replace("\n", line_end)
    start, article = text.index(SENTENCE), parse(text)
    analysis, alone = engine.analyze(article), engine.analyze(SENTENCE)
    assert [(mark.start - start, mark.text) for mark in analysis.marks] == [
        (m.start, m.text) for m in alone.marks
    ]
    assert min(word.start for word in analysis.words) >= start
    assert engine.measure(article) == engine.measure(SENTENCE)
    assert min(each.start for each in engine.propose_draft(article, house=BEGIN)) >= start


def test_marks_index_the_text_as_given(engine):
    text = "# A task\r\n\r\nThe **council** will [commence][label] an _arduous_ inquiry.[^commence]\r\n"
    analysis = engine.analyze(text)
    assert {"commence", "arduous"} <= {mark.text for mark in analysis.marks}
    assert all(text[each.start : each.end] == each.text for each in (*analysis.marks, *analysis.words))
    assert [word.text for word in analysis.words].count("commence") == 1


def test_an_indented_paragraph_of_plain_text_is_prose(engine):
    assert "arduous" in [mark.text for mark in engine.analyze(f"\t{SENTENCE}\n\n\tIt will end in May.").marks]


@pytest.mark.parametrize(
    ("text", "words", "substitute", "expected"),
    [
        ("It was a **candid** reply.", "candid", "honest", "It was an **honest** reply."),
        ("It was a **candid** reply.", "**candid**", "honest", "It was an **honest** reply."),
        ("They [commenced](http://a.b) it.", "commenced", "begin", "They [began](http://a.b) it."),
        ("- _Enormous_ dogs\r\n- cats", "Enormous", "big", "- _Big_ dogs\r\n- cats"),
    ],
)
def test_a_replacement_keeps_the_markup(engine, text, words, substitute, expected):
    assert engine.replace(text, *span_of(text, words), substitute).apply(text) == expected


@pytest.mark.parametrize(
    ("text", "action", "expected"),
    [
        ("It was a **substantial** error.", "remove", "It was an error."),
        ("It was a [substantial](u) error.", "remove", "It was an error."),
        ("It was a **substantial error**.", "remove", "It was an **error**."),
        ("It was a [*substantial*](u) error.", "explain in line", "It was a [*substantial*](u) (big) error."),
    ],
)
def test_removing_and_explaining_keep_the_markup_sound(engine, text, action, expected):
    (proposal,) = engine.propose_action(text, *span_of(text, "substantial"), action, "big")
    assert apply_edits(text, proposal.options[0].edits) == expected


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("- Cats nap.\n- Dogs bark.\n- Owls hoot.", "sentence", "- Cats nap.\n- Owls hoot."),
        ("- Dogs bark. Cats nap.", "sentence", "- Cats nap."),
        ("Cats nap.\r\n\r\n## Dogs bark\r\n\r\nOwls hoot.", "paragraph", "Cats nap.\r\n\r\nOwls hoot."),
        ("> Cats nap. Dogs bark.", "sentence", "> Cats nap."),
        ("> Dogs bark. Cats nap.", "sentence", "> Cats nap."),
        ("Cats nap.[^1] **Dogs** bark.[^2] Owls hoot.", "sentence", "Cats nap.[^1] Owls hoot."),
    ],
)
def test_a_cut_leaves_no_debris(engine, text, kind, expected):
    cut = next(each for each in engine.propose_cuts(text, *span_of(text, "bark")) if each.kind == kind)
    assert apply_edits(text, cut.options[0].edits) == expected


@pytest.mark.parametrize(
    "article",
    [
        f"> {SENTENCE}",
        Article(SENTENCE, (Block(quoted=True),)),
        Article(f"He said {SENTENCE}", spans=(Inline(8, 8 + len(SENTENCE), "quotation"),)),
    ],
)
def test_a_declared_quotation_is_quoted_and_not_drafted(engine, article):
    marks = engine.analyze(article).marks
    assert marks and all(mark.quoted for mark in marks)
    assert engine.propose_draft(article, house=BEGIN) == []
    (proposal,) = engine.propose_action(article, marks[0].start, marks[0].end, "replace", "start")
    assert [caution.kind for caution in proposal.options[0].cautions] == ["quotation"]


def test_a_raised_number_is_no_part_of_its_word_and_stays_raised(engine):
    article = Article("The work was arduous12 that year.", spans=(Inline(20, 22, "raised"),))
    mark = next(mark for mark in engine.analyze(article).marks if mark.text == "arduous")
    after = article.edited([engine.replace(article, mark.start, mark.end, "hard")])
    assert after == Article("The work was hard12 that year.", spans=(Inline(17, 19, "raised"),))


def test_code_in_an_article_is_no_word(engine):
    article = markdown_article("Run `commence` now.")
    assert engine.words_at(article, 8, 8) is None
    with pytest.raises(InputError, match="code"):
        engine.replace(article, 5, 13, "begin")


def test_a_kept_term_is_not_marked(engine):
    marked = [mark.text for mark in engine.analyze(Article(SENTENCE, kept=("arduous",))).marks]
    assert "commence" in marked and "arduous" not in marked


def test_a_draft_is_edits_in_order(engine):
    text = "They will purchase a **substantial** house. We will commence the work and purchase the sand."
    edits = engine.draft(text)
    edges = [edge for edit in edits for edge in (edit.start, edit.end)]
    assert edits and edges == sorted(edges)
    assert apply_edits(text, edits).count("**") == 2


def test_an_analysis_lists_its_sentences(engine):
    long = "The dog ran to the park and " * 4 + "then it went home."
    text = f"# Dogs\n\nThe **ball** was thrown by Ada. {long}"
    sentences = engine.analyze(text, "a2").sentences
    assert [(text[each.start : each.end], each.notes) for each in sentences] == [
        ("Dogs", ()),
        ("The **ball** was thrown by Ada.", ("passive",)),
        (long, ("long",)),
    ]
    assert 0 < sentences[0].cut < sentences[2].cut < 1
    assert pickle.loads(pickle.dumps(sentences)) == tuple(sentences)


def test_each_decision_can_be_taken_back_alone_with_its_formatting(engine):
    text = "It was a candid reply.\nDogs bark2 loudly.\nThe habitat is wet."
    blocks = (Block(), Block(depth=1, label="•"), Block())
    first = work = work_on(Article(text, blocks, (Inline(9, 15, "bold"), Inline(32, 33, "note mark", "n"))))
    work = decided(work, engine.propose_cuts(work.article, *span_of(text, "Dogs"))[-1])
    for words, action, given in (("candid", "replace", "honest"), ("habitat", "explain in line", "home")):
        work = decided(
            work, engine.propose_action(work.article, *span_of(work.text, words), action, given)[0]
        )
    assert work.text == "It was an honest reply.\nThe habitat (home) is wet."
    for kind in ("cut", "explain", "replace"):
        work = take_back(work, next(each for each in work.decisions if each.kind == kind)).work
    assert work == first


def test_a_cut_whose_place_was_retyped_says_that_it_cannot_come_back(engine):
    work = work_on(Article("Enormous dogs bark."))
    work = decided(work, engine.propose_action(work.article, 0, 8, "remove")[0]).edited([Edit(0, 4, "Cats")])
    with pytest.raises(InputError, match="has changed since"):
        take_back(work, work.decisions[0])
