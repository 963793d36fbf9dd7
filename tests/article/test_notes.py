from plainer import Article, Edit
from plainer.article.notes import dropped_notes
from plainer.article.source import Source
from plainer.article.structure import Block, Inline
from plainer.article.work import start_work


def test_a_note_is_dropped_whole_with_its_mark():
    blocks = (
        Block(fixed=True),
        Block(place="note", label="1"),
        Block(place="note"),
        Block(place="note", label="2"),
    )
    marks = Inline(3, 4, "note mark", "footnote 7"), Inline(8, 9, "note mark", "footnote 8")
    work = start_work(Source("a.docx", "word", Article("Go.1 Do.2\nFirst.\nMore.\nSecond.", blocks, marks)))
    assert dropped_notes(work) == []
    cut = work.edited([Edit(0, 5, "")])
    assert [cut.text[start:end] for start, end in dropped_notes(cut)] == ["First.", "More."]
