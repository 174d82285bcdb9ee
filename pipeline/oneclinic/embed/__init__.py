"""Embedding models: ONNX files, sentence-transformers, and OpenAI-compatible servers."""
