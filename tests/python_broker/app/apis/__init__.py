"""One module for each API: its layouts and its handler."""
