"""A model in ONNX form, on one core a call."""

import os
import platform
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import numpy as np
import onnxruntime
import tokenizers
from numpy.typing import NDArray
from platformdirs import user_cache_path

from oneclinic.embed.files import TOKENIZER, ModelFiles, file_digest, network_in, pooling_of

MAX_TOKENS = 256
TOKENS_PER_BATCH = 512

# On ARM the fused kernel is a tenth slower than its parts.
_UNFUSED = ["LayerNormFusionL1", "LayerNormFusionL2"] if platform.machine() in ("aarch64", "arm64") else []

_REWRITE_REVISION = 1  # raise files.REVISION with it

_STEP, _MIDDLE, _LEAST, _LAST_AXIS = (f"per_token_{name}" for name in ("step", "middle", "least", "last_axis"))
_AXES_AS_INPUT_FROM_OPSET = 18


def load_tokenizer(folder: Path) -> Any:
    tokenizer: Any = tokenizers.Tokenizer.from_file(str(folder / TOKENIZER))
    if not hasattr(tokenizer, "compile"):  # before version 1.0
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return tokenizer
    tokenizer.padding = None
    tokenizer.truncation = tokenizers.Truncation(MAX_TOKENS)
    return tokenizer.compile()


class OnnxNetwork:
    def __init__(self, files: ModelFiles) -> None:
        folder = Path(files.folder)
        network = network_in(folder)
        assert network
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        options.add_session_config_entry("optimization.enable_gelu_approximation", "1")
        self._tokenizer = load_tokenizer(folder)
        self._session = onnxruntime.InferenceSession(
            batchable(network), options, ["CPUExecutionProvider"], disabled_optimizers=_UNFUSED
        )
        self._inputs = [argument.name for argument in self._session.get_inputs()]
        self._takes_first_token = pooling_of(folder) == "cls"

    def knows(self, word: str) -> bool:
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def run(self, texts: list[str]) -> NDArray[np.float32]:
        """Texts of one length go together, so that there is no padding to compute or to mask."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        by_length = defaultdict(list)
        for number, ids in enumerate(tokens):
            by_length[len(ids)].append(number)
        order, parts = [], []
        for length, numbers in by_length.items():
            size = max(TOKENS_PER_BATCH // length, 1)
            for start in range(0, len(numbers), size):
                parts.append(self._pooled(np.array([tokens[each] for each in numbers[start : start + size]], np.int64)))
            order += numbers
        return np.concatenate(parts)[np.argsort(order)]

    def _pooled(self, ids: NDArray[np.int64]) -> NDArray[np.float32]:
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output: NDArray[np.float32] = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        if output.ndim == 2:
            return output
        return output[:, 0] if self._takes_first_token else output.mean(axis=1)


def batchable(network: Path) -> str | bytes:
    """The network for ONNX Runtime, or its path, such that a text's vector does not depend on the texts beside it.

    Dynamic quantization picks one scale for a whole batch. With a scale for each token, batches give the same bits as
    single texts at 1.6 times the rate, and come nearer to the unquantized model (cosine 0.995 against 0.991).
    The rewritten file is kept, if it can be.
    """
    kept = user_cache_path("oneclinic") / f"{file_digest(network).hex()[:16]}.{_REWRITE_REVISION}.onnx"
    if kept.is_file():
        return str(kept)
    if (rewritten := _rewritten(network)) is None:
        return str(network)
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=kept.parent) as draft:
            draft.write(rewritten)
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, kept)
    return rewritten


def _rewritten(network: Path) -> bytes | None:
    """None if nothing in the network is quantized dynamically."""
    import onnx
    from onnx.helper import make_node

    model = onnx.load(network, load_external_data=False)
    if not any(node.op_type == "DynamicQuantizeLinear" for node in model.graph.node):
        return None
    onnx.load_external_data_for_model(model, str(network.parent))
    opset = max(each.version for each in model.opset_import if each.domain in ("", "ai.onnx"))
    nodes = []
    peaks: dict[str, str] = {}  # a tensor that has been divided by its tokens' peaks -> those peaks
    for node in model.graph.node:
        if node.op_type == "DynamicQuantizeLinear":
            (values,), (quantized, scale, zero) = node.input, node.output
            size, most, peak, scaled = (f"{quantized}_{name}" for name in ("size", "most", "peak", "scaled"))
            nodes += [
                make_node("Abs", [values], [size]),
                make_node("ReduceMax", [size, _LAST_AXIS], [most])
                if opset >= _AXES_AS_INPUT_FROM_OPSET
                else make_node("ReduceMax", [size], [most], axes=[-1]),
                make_node("Add", [most, _LEAST], [peak]),
                # Not a product with the reciprocal, whose last bit depends on a value's place in the batch.
                make_node("Div", [values, peak], [scaled]),
                make_node("QuantizeLinear", [scaled, _STEP, _MIDDLE], [quantized]),
                make_node("Identity", [_STEP], [scale]),
                make_node("Identity", [_MIDDLE], [zero]),
            ]
            peaks[quantized] = peak
            continue
        nodes.append(node)
        # A quantized product is MatMulInteger, Cast, and Mul by the scales. The peaks come back after that.
        if node.input and node.input[0] in peaks:
            result = node.output[0]
            if node.op_type == "Mul":
                node.output[0] = f"{result}_scaled"
                nodes.append(make_node("Mul", [node.output[0], peaks[node.input[0]]], [result]))
            elif node.op_type in ("MatMulInteger", "Cast"):
                peaks[result] = peaks[node.input[0]]
            else:
                raise ValueError(f"its quantized {node.op_type} cannot be run repeatably; use the unquantized file")
    constants = {_STEP: np.float32(1 / 127), _MIDDLE: np.uint8(128), _LEAST: np.float32(1e-20), _LAST_AXIS: [-1]}
    model.graph.initializer.extend(onnx.numpy_helper.from_array(np.array(constants[name]), name) for name in constants)
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    return bytes(model.SerializeToString())
