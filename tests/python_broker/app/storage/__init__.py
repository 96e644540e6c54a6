"""Logs on disk, and the batches in them."""
