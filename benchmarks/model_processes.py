"""Starts and measures the processes in which the libraries run models."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any

PADDLE_PYTHON = os.environ.get("OPFERRY_PADDLE_PYTHON", sys.executable)


class ProcessError(Exception):
    pass


def worker_command(library: str) -> list[str]:
    python = PADDLE_PYTHON if library.startswith("paddle") else sys.executable
    return [python, str(Path(__file__).with_name("model_worker.py")), library]


class Worker:
    """A library's process. It is suspended between requests, since idle threads spin."""

    def __init__(self, library: str, log: IO[str]) -> None:
        self.library = library
        self._log = log
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, *request: object) -> Any:
        """If the process dies, the next request starts another."""
        pipe = subprocess.PIPE
        self._process = process = self._process or subprocess.Popen(
            worker_command(self.library), bufsize=0, stdin=pipe, stdout=pipe, stderr=self._log
        )
        assert process.stdin and process.stdout
        process.send_signal(signal.SIGCONT)
        process.stdin.write(f"{json.dumps(request, default=str)}\n".encode())
        if not (answer := process.stdout.readline()):
            self.close()
            raise ProcessError(f"it failed; see {self._log.name}")
        process.send_signal(signal.SIGSTOP)
        return json.loads(answer)

    def close(self) -> None:
        if self._process:
            with self._process:
                self._process.kill()
        self._process = None


def start_up(command: Sequence[object], threads: int, log: IO[str]) -> tuple[float, int]:
    """The seconds until a new process prints a line, and its peak resident bytes."""
    # A child's peak starts from its parent's size, so the parent must be as small as GNU time.
    peak = Path(log.name).with_name("peak_kib")
    timed = ["time", "--format=%M", f"--output={peak}", *map(str, command)]
    environment = {**os.environ, "OMP_NUM_THREADS": str(threads)}
    start = time.perf_counter()
    with subprocess.Popen(timed, stdout=subprocess.PIPE, stderr=log, env=environment) as process:
        assert process.stdout
        process.stdout.readline()
        seconds = time.perf_counter() - start
        process.stdout.read()
    if process.returncode != 0:
        raise ProcessError(f"it failed; see {log.name}")
    return seconds, 1024 * int(peak.read_text())
