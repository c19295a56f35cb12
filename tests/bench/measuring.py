"""Times whole processes, and prints the rows of the benchmark's table."""
import json
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MIB = 1 << 20


@dataclass
class Run:
    seconds: float
    peak_mib: float
    output: str

    def objects(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]


def report(name: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"| {name} | {figure} | {target}{'' if met else ' **missed**'} |", flush=True)


def require(holds: bool, problem: str) -> None:
    if not holds:
        sys.exit(f"bench: {problem}")


def measure(command: list[str], path: Path, runs: int = 1, exit_codes: tuple[int, ...] = (0, 3)) -> Run:
    """The median time of so many runs, with the file as standard input."""
    seconds, peak = [], 0
    for _ in range(runs):
        with path.open() as source, tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdin=source, stdout=output,
                                  stderr=subprocess.PIPE, text=True, check=False)
            seconds.append(time.perf_counter() - start)
            require(done.returncode in exit_codes, f"{command} failed: {done.stderr}")
            peak = max(peak, int(done.stderr.split()[-1]))
            output.seek(0)
            text = output.read()
    return Run(statistics.median(seconds), peak / 1024, text)


def build_release(commit: str, folder: Path, preset: str, target: str) -> Path:
    """Builds a program as it was at a commit of this repository, once. `target` is its path in the build."""
    program = folder / "build" / preset / target
    if not program.exists():
        print(f"bench: building {program.name} of {commit}", file=sys.stderr)
        archive = subprocess.run(["git", "archive", commit], cwd=Path(__file__).parents[2], capture_output=True, check=False)
        require(archive.returncode == 0, f"the history lacks {commit}: fetch it, or pass --no-baselines")
        folder.mkdir(exist_ok=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        for arguments in (["--preset", preset], ["--build", "--preset", preset, "--target", program.name]):
            subprocess.run(["cmake", *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return program
