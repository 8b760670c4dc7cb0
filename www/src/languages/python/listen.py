"""Tells the page of each write as it is made. The streams stay buffered, so the verdict is as it would have been."""

import codecs
import io
import os
import sys
from collections.abc import Callable

type Write = Callable[[str | bytes], int]


class Listener:
    """Of one stream, whose three layers (text, buffer, file) each hand what they are given to the next."""

    def __init__(self, stream: io.TextIOWrapper, tell: Callable[[str], None], mute: Callable[[bool], None]) -> None:
        self.tell, self.mute = tell, mute
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self.is_handing_on = False
        file = getattr(stream.buffer, "raw", stream.buffer)
        file.write = self.told(self.muted(file.write))
        for layer in {stream, stream.buffer} - {file}:
            layer.write, layer.flush = self.told(layer.write), self.handing_on(layer.flush)

    def told(self, write: Write) -> Write:
        hand_on = self.handing_on(write)

        def told_write(data: str | bytes) -> int:
            count = hand_on(data)
            if data and not self.is_handing_on:
                self.tell(data if isinstance(data, str) else self.decode(bytes(data)))
            return count

        return told_write

    def handing_on[Result](self, act: Callable[..., Result]) -> Callable[..., Result]:
        def hand_on(*data: str | bytes) -> Result:
            was_handing_on, self.is_handing_on = self.is_handing_on, True
            try:
                return act(*data)
            finally:
                self.is_handing_on = was_handing_on

        return hand_on

    def muted(self, write: Write) -> Write:
        """The page hears for itself of whatever reaches the descriptor, and must not hear of this twice."""

        def muted_write(data: bytes) -> int:
            self.mute(True)
            try:
                return write(data)
            finally:
                self.mute(False)

        return muted_write


def listen(tell: Callable[[str, bool], None], mute: Callable[[bool], None]) -> None:
    stdout = Listener(sys.stdout, lambda text: tell(text, False), mute)
    Listener(sys.stderr, lambda text: tell(text, True), mute)
    write = os.write
    write_out = stdout.told(stdout.muted(lambda data: write(1, data)))
    os.write = lambda descriptor, data: write_out(data) if descriptor == 1 else write(descriptor, data)
