"""CRC-32C. The standard library has only the other CRC-32."""

REVERSED_POLYNOMIAL = 0x82F63B78


def _remainder(value: int) -> int:
    for _ in range(8):
        value = (value >> 1) ^ (REVERSED_POLYNOMIAL if value & 1 else 0)
    return value


TABLE = [_remainder(byte) for byte in range(256)]


def crc32c(data: bytes) -> int:
    crc = 0xFFFFFFFF
    for byte in data:
        crc = TABLE[(crc ^ byte) & 0xFF] ^ (crc >> 8)
    return crc ^ 0xFFFFFFFF
