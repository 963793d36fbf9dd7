"""The files of the sentence model, and of the entailment model that comes with it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from plainer.networks.sentence_weights import CONFIG, TOKENIZER, WEIGHTS, Shape, write_weights
from plainer.networks.store import ModelStatus, OptionalModel, Source
from plainer.networks.transfer import Pinned

WRITER = "HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674"
JUDGE = "cross-encoder/nli-deberta-v3-small", "fa2804872c3b4bd748f38c0185cc85775361e735"
ENTAILMENT_GRAPH = "entailment.onnx"
ENTAILMENT_TOKENIZER = "entailment-tokenizer.json"
_WRITER_WEIGHTS = "model.safetensors"
_JUDGE_WEIGHTS = "entailment.safetensors"

SOURCES = {
    CONFIG: Source(
        *WRITER,
        Pinned("config.json", 908, "994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea"),
    ),
    TOKENIZER: Source(
        *WRITER,
        Pinned(
            "tokenizer.json", 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"
        ),
    ),
    ENTAILMENT_TOKENIZER: Source(
        *JUDGE,
        Pinned(
            "tokenizer.json", 8_656_624, "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964"
        ),
    ),
    _JUDGE_WEIGHTS: Source(
        *JUDGE,
        Pinned(
            "model.safetensors",
            567_605_820,
            "ebc79588dd73ccfb6a3f6078519cfbf512c5305384c5ea1845bc71cd32216e86",
        ),
    ),
    _WRITER_WEIGHTS: Source(
        *WRITER,
        Pinned(
            "model.safetensors",
            3_422_777_952,
            "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8",
        ),
    ),
}


def sentence_files() -> OptionalModel:
    return OptionalModel(
        name="sentences",
        title="sentence model",
        version=1,
        revision=f"{WRITER[1]}+{JUDGE[1]}",
        sources=SOURCES,
        files=(CONFIG, TOKENIZER, ENTAILMENT_TOKENIZER, ENTAILMENT_GRAPH, WEIGHTS),
        disk_bytes=1_300_000_000,
        build=_build,
    )


def sentence_status() -> ModelStatus:
    return sentence_files().status()


def _build(sources: Mapping[str, Path], folder: Path, go_on: Callable[[], None]) -> None:
    # onnx is slow to import, and the window asks for the status as it starts.
    from plainer.networks.entailment_graph import write_graph

    write_weights(sources[_WRITER_WEIGHTS], Shape.read(sources[CONFIG]), folder / WEIGHTS, go_on)
    write_graph(sources[_JUDGE_WEIGHTS], folder / ENTAILMENT_GRAPH, go_on)
