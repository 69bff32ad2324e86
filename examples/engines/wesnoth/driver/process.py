"""A child process that is spoken to in lines, and that can neither hang nor outlive the driver."""

import os
import select
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path


class Failure(Exception):
    """Ends the run with a message."""


@dataclass
class Patience:
    """How long to wait for a process, and a flag that ends every wait."""

    seconds: float
    stop: threading.Event = field(default_factory=threading.Event)


class Process:
    def __init__(self, name: str, child: subprocess.Popen[bytes], log: Path, patience: Patience):
        assert child.stdin and child.stdout
        self.name = name
        self.child = child
        self.log = log
        self.patience = patience
        self.input = child.stdin.fileno()
        self.output = child.stdout.fileno()
        self.unread = b""
        self.partner: Process | None = None  # Its death also ends a wait for this one.
        os.set_blocking(self.input, False)

    def deadline(self) -> float:
        return time.monotonic() + self.patience.seconds

    def death(self) -> Failure:
        try:
            status = self.child.wait(1)
            how = f"was killed by signal {-status}" if status < 0 else f"exited with {status}"
        except subprocess.TimeoutExpired:
            how = "closed its pipe"
        last_words = self.log.read_text(errors="replace").strip().splitlines()[-3:]
        return Failure("\n  ".join([f"{self.name} {how}", *last_words]))

    def check(self, deadline: float) -> None:
        """Fails if there is no point in waiting any longer."""
        for process in (self, self.partner):
            if process and process.child.poll() is not None:
                raise process.death()
        if self.patience.stop.is_set():
            raise Failure("stopped")
        if time.monotonic() > deadline:
            raise Failure(f"{self.name} gave no answer in {self.patience.seconds:g} s")

    def read_line(self, deadline: float) -> bytes:
        while b"\n" not in self.unread:
            if select.select([self.output], [], [], 0.1)[0]:
                received = os.read(self.output, 1 << 16)
                if not received:
                    raise self.death()
                self.unread += received
            if b"\n" not in self.unread:
                self.check(deadline)
        line, _, self.unread = self.unread.partition(b"\n")
        return line

    def write(self, data: bytes, descriptor: int | None = None) -> None:
        """Writes to its standard input, or to another pipe that it reads."""
        descriptor = self.input if descriptor is None else descriptor
        deadline = self.deadline()
        while data:
            try:
                data = data[os.write(descriptor, data):]
            except BlockingIOError:
                self.check(deadline)
                select.select([], [descriptor], [], 0.1)
            except BrokenPipeError:
                raise self.death() from None

    def write_fifo(self, fifo: Path, data: bytes) -> None:
        """Waits until it opens the FIFO, and gives it `data` as the whole file."""
        deadline = self.deadline()
        while True:
            try:
                descriptor = os.open(fifo, os.O_WRONLY | os.O_NONBLOCK)
                break
            except OSError:
                self.check(deadline)
                time.sleep(0.0002)
        try:
            self.write(data, descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def running(
    name: str, command: list[str], log: Path, patience: Patience, **environment: str
) -> Iterator[Process]:
    # With setpriv, the kernel ends the child even if the driver is killed outright.
    guard = ["setpriv", "--pdeathsig", "KILL"] if shutil.which("setpriv") else []
    with log.open("wb") as errors, subprocess.Popen(
        guard + command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        env=os.environ | environment,
        process_group=0,
    ) as child:
        try:
            yield Process(name, child, log, patience)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
