"""The write side of search: each clinic's vector, keyword terms and passages.

`update.prepare_index` has the `indexer` embed the texts that `vectors` picks. `writer.write_index` then composes each
vector from those pieces and stores it with the `terms`, in the transaction that publishes the run.
"""
