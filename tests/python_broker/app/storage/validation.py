"""The checks that a producer's batch must pass before it is stored."""

from errors import Error, RefusedError
from settings import Settings
from timing import now_ms
from wire import MalformedError

from storage.batches import APPEND_TIME_BIT, MAGIC, NO_TIMESTAMP, Batch, Record, split_batches
from storage.compression import ZSTD


def validate(data: bytes, settings: Settings, allow_zstd: bool) -> Batch:
    """Gives the batch as it is to be stored."""
    try:
        batches = list(split_batches(data))
        if len(batches) != 1:
            raise MalformedError("there must be exactly one batch")
        (batch,) = batches
        _check_header(batch, settings, allow_zstd)
        records = list(batch.records())
    except MalformedError as reason:
        raise RefusedError(Error.INVALID_RECORD, f"The batch is malformed: {reason}.") from reason

    stamps = settings["message.timestamp.type"] == "LogAppendTime"
    _check_records(records, settings, check_times=not stamps)
    if stamps:
        return batch.amended(attributes=batch.header.attributes | APPEND_TIME_BIT, max_timestamp=now_ms())
    attributes, latest = batch.header.attributes & ~APPEND_TIME_BIT, max(record.timestamp for record in records)
    if (attributes, latest) == (batch.header.attributes, batch.header.max_timestamp):
        return batch
    return batch.amended(attributes=attributes, max_timestamp=latest)


def _check_header(batch: Batch, settings: Settings, allow_zstd: bool) -> None:
    header = batch.header
    if header.magic != MAGIC or header.base_offset != 0:
        raise MalformedError("its magic must be 2, and its base offset 0")
    if header.codec == ZSTD and not allow_zstd:
        raise RefusedError(Error.UNSUPPORTED_COMPRESSION_TYPE, "This version of Produce is older than zstd.")
    if header.size > settings["max.message.bytes"]:
        raise RefusedError(Error.MESSAGE_TOO_LARGE, "The batch is larger than max.message.bytes.")
    if header.crc != batch.true_crc():
        raise RefusedError(Error.CORRUPT_MESSAGE, "The batch's CRC is wrong.")
    if header.record_count < 1 or header.record_count != header.last_offset_delta + 1:
        raise MalformedError("its count must be positive, and one more than its last offset delta")
    if header.is_control:
        raise MalformedError("only brokers write control batches")


def _check_records(records: list[Record], settings: Settings, check_times: bool) -> None:
    needs_keys = "compact" in settings["cleanup.policy"]
    earliest = now_ms() - settings["message.timestamp.before.max.ms"]
    latest = now_ms() + settings["message.timestamp.after.max.ms"]
    faults = []
    for index, record in enumerate(records):
        if needs_keys and record.key is None:
            faults.append({"index": index, "message": "A compacted topic needs a key.", "code": Error.INVALID_RECORD})
        elif check_times and record.timestamp != NO_TIMESTAMP and not earliest <= record.timestamp <= latest:
            faults.append({"index": index, "message": "The time is too far off.", "code": Error.INVALID_TIMESTAMP})
    if faults:
        has_bad_time = any(fault["code"] == Error.INVALID_TIMESTAMP for fault in faults)
        code = Error.INVALID_TIMESTAMP if has_bad_time else Error.INVALID_RECORD
        raise RefusedError(code, "Some records are not allowed.", record_errors=faults)
