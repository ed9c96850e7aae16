"""Just enough DER to write signatures and ICNR files, and to read what OpenSSL writes."""


def element(tag: int, content: bytes) -> bytes:
    if len(content) < 0x80:
        return bytes([tag, len(content)]) + content
    length = len(content).to_bytes((len(content).bit_length() + 7) // 8, "big")
    return bytes([tag, 0x80 + len(length)]) + length + content


def integer(value: int) -> bytes:
    return element(0x02, value.to_bytes(value.bit_length() // 8 + 1, "big"))


def octets(value: bytes) -> bytes:
    return element(0x04, value)


def sequence(*elements: bytes) -> bytes:
    return element(0x30, b"".join(elements))


def contents(data: bytes) -> list[bytes]:
    """The content of each of the consecutive elements in data, which is trusted."""
    found = []
    while data:
        start, length = 2, data[1]
        if length >= 0x80:
            start += length - 0x80
            length = int.from_bytes(data[2:start], "big")
        found.append(data[start : start + length])
        data = data[start + length :]
    return found


def members(data: bytes) -> list[bytes]:
    """The content of each member of a sequence."""
    (content,) = contents(data)
    return contents(content)
