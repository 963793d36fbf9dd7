import subprocess
import sys

import pytest

from plainer import Article, Engine, InputError, ModelError, paths

TEXT = "The council will commence an arduous inquiry."


def span_of(word):
    return TEXT.index(word), TEXT.index(word) + len(word)


def test_a_mark_leads_to_a_suggestion_and_an_edit(engine):
    mark = next(mark for mark in engine.analyze(TEXT).marks if mark.text == "commence")
    best = engine.suggest(TEXT, mark.start, mark.end)[0]
    edit = engine.replace(TEXT, mark.start, mark.end, best.text)
    assert TEXT[: edit.start] + edit.text + TEXT[edit.end :] in (
        "The council will start an arduous inquiry.",
        "The council will begin an arduous inquiry.",
    )


@pytest.mark.parametrize("method", ["plainer", "published"])
def test_both_methods_mark_and_rank(method, engine):
    engine = engine if method == "plainer" else Engine.load(method, language_model=False)
    assert "arduous" in [mark.text for mark in engine.analyze(TEXT).marks]
    assert engine.rank(TEXT, *span_of("arduous"), ["onerous", "hard"]) == ["hard", "onerous"]
    assert engine.rank(TEXT, *span_of("arduous"), []) == []


def test_wrong_arguments_name_the_choices(engine):
    with pytest.raises(InputError, match="grade-2"):
        engine.analyze(TEXT, reader="toddler")
    with pytest.raises(InputError, match="published"):
        Engine.load("magic")
    with pytest.raises(InputError, match="empty"):
        engine.replace(TEXT, *span_of("arduous"), " ")


@pytest.mark.parametrize(
    "name", ["tagger/tagger.onnx", "tagger/tokenizer.json", "change/change.json", "metaphor/usage.npz"]
)
def test_a_damaged_model_is_named(name, tmp_path, monkeypatch):
    folder, file = name.split("/")
    for path in paths.model(folder).iterdir():
        (tmp_path / path.name).write_bytes(path.read_bytes()[: 40 if path.name == file else None])
    bundled = paths.model
    monkeypatch.setattr(paths, "model", lambda name: tmp_path if name == folder else bundled(name))
    with pytest.raises(ModelError, match=f"{file} is missing or damaged"):
        Engine.load().analyze(TEXT)


def test_the_first_marks_need_no_heavy_library():
    script = (
        "import sys, plainer; assert 'numpy' not in sys.modules;"
        "assert plainer.Engine.load().analyze('They mitigate harm.').marks;"
        "print(*{'nltk', 'gensim', 'sklearn', 'scipy', 'PySide6', 'docx'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""
    )


def test_meanings_are_likeliest_first_and_the_editor_can_correct_them(engine):
    span = span_of("inquiry")
    meanings = engine.meanings(TEXT, *span)
    assert [each.chance for each in meanings] == sorted((each.chance for each in meanings), reverse=True)
    corrected = engine.meanings(Article(TEXT).with_sense(*span, meanings[1].sense), *span)
    assert (corrected[0].definition, corrected[0].chance) == (meanings[1].definition, 1)


def test_what_the_window_needs_of_engine_loads_no_model():
    script = (
        "import sys, plainer; [getattr(plainer, name) for name in plainer.__all__];"
        "assert plainer.Engine.words_at('A *big* dog.', 4, 4) == (3, 6);"
        "print(*{'onnxruntime', 'tokenizers', 'lemminflect', 'wordfreq'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""
    )


def test_compare_reads_past_markup_and_guards_kept_terms(engine):
    assert engine.compare("Take **two** tablets.", "Take two [tablets](http://a.b/3).") == []
    assert engine.compare("Take **two** tablets.", "Take three tablets.")
    (lost,) = engine.compare(Article("The habitat is wet.", kept=("habitat",)), "The home is wet.")
    assert "habitat" in lost.message
