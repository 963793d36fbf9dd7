"""A Llama with a low-rank adapter. Its frozen weights multiply in 8 bits, which is quicker than in 32."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

RANK = 8
GAIN = 2.0
_OUTLIERS = 32
_PARTS = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "o": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}


def _product(rows: Tensor, whole: Tensor) -> Tensor:
    """The largest columns stay in 32 bits, so as not to drown the rest (Dettmers et al. 2022)."""
    sizes = rows.abs()
    large = sizes.amax(0).topk(min(_OUTLIERS, rows.shape[1])).indices
    steps = sizes.index_fill_(1, large, 0).amax(1, keepdim=True).clamp_min_(1e-20) / 127
    small = torch.div(rows, steps, out=sizes).index_fill_(1, large, 0).round_().to(torch.int8)
    return torch._int_mm(small, whole).float().mul_(steps).addmm_(rows[:, large], whole[large].float())


class _Frozen(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, rows: Tensor, whole: Tensor, steps: Tensor) -> Tensor:
        context.weights = whole, steps
        return _product(rows, whole).mul_(steps)

    @staticmethod
    def backward(context: Any, slope: Tensor) -> tuple[Tensor, None, None]:
        whole, steps = context.weights
        return _product(slope * steps, whole.T), None, None


class _Linear(nn.Module):  # type: ignore[misc]
    def __init__(self, weight: Tensor, tuned: bool) -> None:
        super().__init__()
        outputs, inputs = weight.shape
        self.steps = weight.abs().amax(1).clamp_min(1e-20) / 127
        self.whole = (weight / self.steps[:, None]).round_().to(torch.int8).T.contiguous()
        self.a = nn.Parameter(torch.randn(RANK, inputs) / (3 * inputs) ** 0.5) if tuned else None
        self.b = nn.Parameter(torch.zeros(outputs, RANK)) if tuned else None

    def forward(self, rows: Tensor) -> Tensor:
        result = _Frozen.apply(rows, self.whole, self.steps)
        if self.a is None or self.b is None:
            return result
        return result.addmm_(rows @ self.a.T, self.b.T, alpha=GAIN)


class Network(nn.Module):  # type: ignore[misc]
    """`rounded` gives a weight as the app will hold it, so that the adapter makes up for the rounding too."""

    def __init__(
        self,
        config: Mapping[str, Any],
        weight: Callable[[str], Tensor],
        rounded: Callable[[Tensor], Tensor],
        tuned_layers: int,
    ) -> None:
        super().__init__()
        self.config, count = config, config["num_hidden_layers"]
        self.embeddings, self.last_norm = weight("model.embed_tokens.weight"), weight("model.norm.weight")
        self.head = _Linear(self.embeddings, tuned=False)
        self.layers, self.norms = nn.ModuleList(), []
        for layer in range(count):
            prefix, linears = f"model.layers.{layer}", nn.ModuleDict()
            for name, parts in _PARTS.items():
                joined = torch.cat([rounded(weight(f"{prefix}.{part}.weight")) for part in parts])
                linears[name] = _Linear(joined, tuned=layer >= count - tuned_layers)
            self.layers.append(linears)
            self.norms.append(
                [weight(f"{prefix}.{at}_layernorm.weight") for at in ("input", "post_attention")]
            )

    def forward(self, sequences: Sequence[Sequence[int]], starts: Sequence[int]) -> Tensor:
        """The loss on each token of each sequence from its start on. They lie end to end, with no padding."""
        tokens = torch.tensor([token for each in sequences for token in each[:-1]])
        wanted = torch.tensor(
            [token for each, at in zip(sequences, starts, strict=True) for token in each[at:]]
        )
        lengths = [len(each) - 1 for each in sequences]
        places = torch.cat([torch.arange(length) for length in lengths])
        scored = places >= torch.tensor(starts).repeat_interleave(torch.tensor(lengths)) - 1
        states = self.embeddings[tokens]
        for linears, (first, second) in zip(self.layers, self.norms, strict=True):
            heard = self._attend(linears["qkv"](self._normed(states, first)), places, lengths)
            if linears is self.layers[-1]:
                states, heard = states[scored], heard[scored]
            states = states + linears["o"](heard)
            gate, up = linears["gate_up"](self._normed(states, second)).chunk(2, 1)
            states = states + linears["down"](functional.silu(gate) * up)
        logits = self.head(self._normed(states, self.last_norm))
        return functional.cross_entropy(logits, wanted, reduction="none")

    def adapter(self) -> dict[str, Any]:
        """As the app reads it."""
        return {
            name.removeprefix("layers."): (value.detach() * (GAIN if name.endswith("b") else 1))
            .half()
            .numpy()
            for name, value in self.named_parameters()
        }

    def _normed(self, states: Tensor, gains: Tensor) -> Tensor:
        return states * torch.rsqrt(states.pow(2).mean(1, keepdim=True) + self.config["rms_norm_eps"]) * gains

    def _attend(self, mixed: Tensor, places: Tensor, lengths: list[int]) -> Tensor:
        heads, shared = self.config["num_attention_heads"], self.config["num_key_value_heads"]
        size = self.config["hidden_size"] // heads
        angles = places[:, None, None] * self.config["rope_theta"] ** (-torch.arange(0, size, 2) / size)
        cos, sin = angles.cos(), angles.sin()
        turning, values = mixed.view(len(places), -1, size).split([heads + shared, shared], 1)
        low, high = turning.chunk(2, 2)
        queries, keys = torch.cat([low * cos - high * sin, high * cos + low * sin], 2).split(
            [heads, shared], 1
        )
        parts = zip(
            *(each.transpose(0, 1)[None].split(lengths, 2) for each in (queries, keys, values)), strict=True
        )
        heard = [
            functional.scaled_dot_product_attention(*part, is_causal=True, enable_gqa=True) for part in parts
        ]
        return torch.cat(heard, 2)[0].transpose(0, 1).flatten(1)
