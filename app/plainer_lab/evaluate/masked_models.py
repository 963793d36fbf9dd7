"""Compares the masked models that Plainer could download, on training data and with no trained ranker."""

from collections.abc import Sequence
from pathlib import Path
from shutil import copyfile
from time import process_time

from huggingface_hub import hf_hub_download

from plainer.advice.substitutes.candidates import Gatherer, likeliest
from plainer.advice.substitutes.surroundings import around
from plainer.advice.substitutes.target import find_target
from plainer.networks.download import REPOSITORY, REVISION, TOKENIZER, WEIGHTS, model_status
from plainer.networks.masked import MODEL_FILE, MaskedModel
from plainer.networks.masked_graph import write_graph
from plainer.workbench import Workbench
from plainer_lab.corpora.substitutions import Item, read_lexmturk, read_munch
from plainer_lab.report import print_table
from plainer_lab.sources import workspace
from plainer_lab.substitutes.passes import RememberingModel

MODELS = {REPOSITORY: REVISION, "distilbert/distilroberta-base": "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b"}
TIMED = 30


def run(corpora: Path) -> None:
    bench = Workbench(language_model=False)
    samples = read_lexmturk(corpora), read_munch(corpora, "train")[::4]
    rows: list[tuple[str | float, ...]] = []
    for repository in MODELS:
        folder = _prepared(repository)
        model = RememberingModel(folder)
        shares = [sum(is_right(item, model, bench) for item in items) / len(items) for items in samples]
        size = f"{(folder / MODEL_FILE).stat().st_size / 1e6:.0f} MB"
        rows.append((repository, *shares, _time(MaskedModel(folder, 1), samples[0][:TIMED], bench), size))
    header = ("Model", "LexMTurk", "MUNCH training rows", "Processor time for a word", "On disk")
    print_table("The masked model's favourite among the safe candidates is right", header, rows)


def is_right(item: Item, model: MaskedModel, bench: Workbench) -> bool:
    lexicons = bench.suggester.lexicons
    target = find_target(bench.parser.slot(item.text, item.start, item.end), lexicons, bench.senses)
    if target is None:
        return False
    guesses = model.guess(*around(target.slot))
    scores = dict(zip(model.words, guesses.paired.tolist(), strict=True))
    pool = Gatherer(lexicons).gather(target, likeliest(guesses, model.words))
    forms = [each.form for each in pool.candidates if each.form in scores]
    return max(forms, key=scores.__getitem__, default="") in item.votes


def _time(model: MaskedModel, items: Sequence[Item], bench: Workbench) -> str:
    contexts = [around(bench.parser.slot(item.text, item.start, item.end)) for item in items]
    began = process_time()
    for context in contexts:
        model.guess(*context)
    return f"{1e3 * (process_time() - began) / len(contexts):.0f} ms"


def _prepared(repository: str) -> Path:
    if repository == REPOSITORY and model_status().installed:
        return model_status().folder
    folder = workspace(repository)
    if not (folder / TOKENIZER.name).exists():
        weights, tokenizer = (
            hf_hub_download(repository, pin.name, revision=MODELS[repository]) for pin in (WEIGHTS, TOKENIZER)
        )
        write_graph(Path(weights), folder / MODEL_FILE, lambda: None)
        copyfile(tokenizer, folder / TOKENIZER.name)
    return folder
