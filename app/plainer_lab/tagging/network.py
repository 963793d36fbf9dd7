"""An encoder with word norms mixed in, and heads for part of speech and the word scores."""

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModel

from plainer.language.tagger_input import FEATURES
from plainer.language.tokens import Scores

BASE_MODEL = "sentence-transformers/all-MiniLM-L12-v2"
ATTENTION_HEADS = 12
PADDING = -1
FROZEN_LAYERS = 3
"""Training is a fifth quicker without them. The norms join above, since they need gradients."""
READ_LAYERS = (4, 8, 12)


def quick_products() -> torch.autocast:
    """Multiply in bfloat16 on a processor that has it, where that is twice as quick."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


class Layer(nn.Module):  # type: ignore[misc]
    """A BERT layer with one matrix for queries, keys and values."""

    def __init__(self, bert: nn.Module) -> None:
        super().__init__()
        parts = (bert.attention.self.query, bert.attention.self.key, bert.attention.self.value)
        self.project = nn.Linear(parts[0].in_features, 3 * parts[0].in_features)
        self.project.weight.data = torch.cat([part.weight.data for part in parts])
        self.project.bias.data = torch.cat([part.bias.data for part in parts])
        self.merge, self.first_norm = bert.attention.output.dense, bert.attention.output.LayerNorm
        self.widen, self.narrow, self.second_norm = (
            bert.intermediate.dense,
            bert.output.dense,
            bert.output.LayerNorm,
        )
        self.dropout = nn.Dropout(0.1)

    def forward(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        heads = self.project(states).unflatten(2, (3, ATTENTION_HEADS, -1)).permute(2, 0, 3, 1, 4)
        # On sentences this short, the fused attention takes several times as long to train.
        affinity = (heads[0] @ heads[1].mT).float() / heads.shape[-1] ** 0.5
        attended = affinity.masked_fill(~mask[:, None, None, :], -torch.inf).softmax(-1) @ heads[2]
        states = self.first_norm(states + self.dropout(self.merge(attended.transpose(1, 2).flatten(2))))
        return self.second_norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, tag_count: int, base: str = BASE_MODEL) -> None:
        super().__init__()
        bert = AutoModel.from_pretrained(base)
        width = bert.config.hidden_size
        self.words, self.embedding_norm = bert.embeddings.word_embeddings, bert.embeddings.LayerNorm
        positions = (
            bert.embeddings.position_embeddings.weight + bert.embeddings.token_type_embeddings.weight[0]
        )
        # RoBERTa counts its positions from 2.
        self.register_buffer("positions", positions.detach()[-512:])
        self.layers = nn.ModuleList(Layer(layer) for layer in bert.encoder.layer)
        for frozen in (self.words, self.embedding_norm, *self.layers[:FROZEN_LAYERS]):
            frozen.requires_grad_(False)
        for layer in self.layers[:FROZEN_LAYERS]:
            layer.dropout.p = 0.0
        self.mix_in = nn.Linear(FEATURES, width, bias=False)
        nn.init.zeros_(self.mix_in.weight)
        self.describe = nn.Linear(FEATURES, 64)
        read = width * (1 + len(READ_LAYERS)) + 64
        self.tag_head = nn.Sequential(nn.Linear(read, 256), nn.GELU(), nn.Linear(256, tag_count))
        self.score_head = nn.Sequential(nn.Linear(read, 384), nn.GELU(), nn.Linear(384, len(Scores._fields)))
        self.dropout = nn.Dropout(0.15)

    def forward(
        self, ids: torch.Tensor, features: torch.Tensor, firsts: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Logits for the pieces at `firsts`, which index the padded batch laid end to end."""
        states = self.embedding_norm(self.words(ids.clamp(min=0)) + self.positions[: ids.shape[1]])
        read = [states]
        for depth, layer in enumerate(self.layers):
            if depth == FROZEN_LAYERS:
                states = states + self.mix_in(features)
            states = layer(states, ids != PADDING)
            if depth + 1 in READ_LAYERS:
                read.append(states)
        words = self.dropout(torch.cat([*read, self.describe(features)], dim=2).flatten(0, 1)[firsts])
        return self.tag_head(words), self.score_head(words)
