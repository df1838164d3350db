"""Judges ignore standard error, so a program may write any amount. We keep its two ends."""

import os
import selectors
import threading
import time

_END_BYTES = 2**15
_PIPE_BYTES = 2**16


class StderrPipe:
    """Programs write to `writing_end`, and a thread keeps the pipe from filling."""

    def __init__(self) -> None:
        self._reading_end, self.writing_end = os.pipe()
        os.set_blocking(self._reading_end, False)
        self._kept = bytearray()
        self.written = 0  # bytes, since the last `take`
        self._written_when_asked = 0
        self._lock = threading.Lock()
        self._closed = False
        self._reader = threading.Thread(target=self._keep_reading, daemon=True)
        self._reader.start()

    def take(self) -> str:
        """What was written since the last call."""
        with self._lock:
            self._read()
            kept, gap = self._kept, b"\n...\n" * (self.written > len(self._kept))
            self._kept, self.written, self._written_when_asked = bytearray(), 0, 0
        return (kept[:_END_BYTES] + gap + kept[_END_BYTES:]).decode(errors="replace")

    def may_have_filled(self) -> bool:
        """Since the last call. If so, a program that is asleep may only be waiting for us."""
        with self._lock:
            self._read()
            before, self._written_when_asked = self._written_when_asked, self.written
            return self.written - before >= _PIPE_BYTES // 8

    def close(self) -> None:
        """End the thread, and free the pipe."""
        self._closed = True
        os.close(self.writing_end)
        self._reader.join()
        os.close(self._reading_end)

    def _keep_reading(self) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(self._reading_end, selectors.EVENT_READ)
            while not self._closed:
                selector.select(timeout=0.5)  # a stray child may keep the pipe open after `close`
                with self._lock:
                    count = self._read()
                if count < _PIPE_BYTES // 4:
                    time.sleep(0.001)  # waking us for each line would cost the program time

    def _read(self) -> int:
        try:
            data = os.read(self._reading_end, 2**20)
        except BlockingIOError:
            return 0
        self._kept += data
        self.written += len(data)
        del self._kept[_END_BYTES:-_END_BYTES]
        return len(data)
