from mistake import Mistake

MISTAKES = [
    Mistake(
        "remembers only a producer's last four batches",
        "idempotence/remembers-five-batches",
        "storage/producers.py",
        "BATCHES_REMEMBERED = 5",
        "BATCHES_REMEMBERED = 4",
    ),
    Mistake(
        "takes a batch for a repeat by its first sequence alone",
        "idempotence/refuses-a-gap",
        "storage/producers.py",
        "(stored.base_sequence, stored.last_offset_delta) == (header.base_sequence, header.last_offset_delta)",
        "stored.base_sequence == header.base_sequence",
    ),
]
