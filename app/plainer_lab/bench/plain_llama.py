"""The sentence model in transformers, with the same rounded weights and adapter, to time ours against."""

from collections.abc import Callable

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM

from plainer.networks.sentence_files import WRITER, sentence_status
from plainer.networks.sentence_model import most_tokens, read_adapter
from plainer.networks.sentence_prompt import Request, prompt
from plainer.networks.sentence_weights import CONFIG, TOKENIZER, Shape, layout, rounded


def writer(kind: str, threads: int) -> Callable[[Request], str]:
    """`kind` is one of PyTorch's floats. The adapter is merged in, so it costs transformers nothing."""
    torch.set_num_threads(threads)
    folder, adapter = sentence_status().folder, read_adapter(None)
    model = AutoModelForCausalLM.from_pretrained(WRITER[0], revision=WRITER[1], dtype=getattr(torch, kind))
    for name, stored in layout(Shape.read(folder / CONFIG)).items():
        if stored.bits != 4:
            continue
        parts = [model.get_parameter(source).data for source in stored.sources]
        matrix = rounded(torch.cat(parts).float().numpy())
        if f"{name}.a" in adapter:
            matrix += adapter[f"{name}.b"].astype(np.float32) @ adapter[f"{name}.a"].astype(np.float32)
        for part, rows in zip(
            parts, torch.from_numpy(matrix).split([len(part) for part in parts]), strict=True
        ):
            part.copy_(rows)
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))

    def write(request: Request) -> str:
        asked = torch.tensor([tokenizer.encode(prompt(request)).ids])
        limit = most_tokens(len(tokenizer.encode(request.sentence).ids) + 1)
        tokens = model.generate(
            asked, attention_mask=torch.ones_like(asked), max_new_tokens=limit, do_sample=False
        )
        return str(tokenizer.decode(tokens[0, asked.shape[1] :].tolist()))

    return write
