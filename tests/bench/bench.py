"""Runs mazestep and the baselines side by side, as whole processes, and checks that their answers agree."""
import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mazes
from workload import WORKLOADS

MIB = 1 << 20
UNLIMITED = ("--max-tilts", "none", "--json")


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


def measure(command: list[str], path: Path, runs: int = 1) -> Run:
    """The median time of so many runs, with the file as standard input."""
    seconds, peak = [], 0
    for _ in range(runs):
        with path.open() as source, tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdin=source, stdout=output,
                                  stderr=subprocess.PIPE, text=True, check=False)
            seconds.append(time.perf_counter() - start)
            require(done.returncode in (0, 3), f"{command} failed: {done.stderr}")
            peak = max(peak, int(done.stderr.split()[-1]))
            output.seek(0)
            text = output.read()
    return Run(statistics.median(seconds), peak / 1024, text)


class Bench:
    def __init__(self, build: Path, seed: int) -> None:
        self.build, self.seed = build, seed
        self.tools = build / "tests" / "bench"

    def cached(self, name: str, make: Callable[[], str]) -> Path:
        path = self.tools / f"{name}-{self.seed}.txt"
        if not path.exists():
            path.with_suffix(".tmp").write_text(make())
            path.with_suffix(".tmp").rename(path)
        return path

    def workload(self, name: str) -> Path:
        return self.cached(name, lambda: WORKLOADS[name](self.seed))

    def boards(self, name: str) -> list[list[str]]:
        lines, boards = self.workload(name).read_text().splitlines()[1:], []
        while lines:
            end = 1 + int(lines[0].split()[0])
            boards.append(lines[1:end])
            lines = lines[end:]
        return boards

    def solve(self, path: Path, *options: str, runs: int = 1) -> Run:
        return measure([str(self.build / "bin" / "mazestep-cli"), "solve", str(path), *options], path, runs)

    def race(self, name: str, options: list[str], baseline: str, least: int, runs: int) -> Run:
        path = self.workload(name)
        program, *arguments = baseline.split()
        ours = self.solve(path, *options, runs=runs)
        theirs = measure([str(self.tools / program), *arguments], path, max(runs // 5, 1))
        require(ours.output == theirs.output, f"{name}: the answers differ from the baseline's")
        ratio = theirs.seconds / ours.seconds
        report(f"`{name}`", f"{ours.seconds:.3f} s, {ours.peak_mib:.0f} MiB; `{baseline}` {theirs.seconds:.2f} s, "
               f"{theirs.peak_mib:.0f} MiB: **{ratio:.0f}x**", f"{least}x", ratio >= least)
        return ours

    def judge_tilt(self) -> None:
        self.race("judge-tilt", ["--threads", "1"], "tilt_baseline bfs 10", 15, 15)

    def judge_robot(self) -> None:
        ours = self.race("judge-robot", [], "robot_baseline", 8, 15)
        ratio = ours.seconds / measure(["wc", "-l"], self.workload("judge-robot"), 15).seconds
        report("`judge-robot`", f"{ratio:.1f}x the time of `wc -l`", "3x at most", ratio <= 3)

    def long_walk(self) -> None:
        ours = self.race("long-walk", [], "robot_baseline", 3, 15)
        allowed = (self.workload("long-walk").stat().st_size + 4000 * 4000) / MIB + 32
        report("`long-walk`", f"peak {ours.peak_mib:.0f} MiB", f"{allowed:.0f} MiB", ours.peak_mib <= allowed)

    def tilt_40(self) -> None:
        self.race("tilt-40", ["--max-tilts", "none"], "tilt_baseline ida", 10, 5)

    def search(self, name: str, *options: str) -> tuple[str, int]:
        """Each board's length, with its lower bound if unproved; and the number proved."""
        figures, proved, peak = [], 0, 0.0
        for index, rows in enumerate(self.boards(name)):
            run = self.solve(self.cached(f"{name}-{index}", lambda: mazes.tilt_file([rows])), *UNLIMITED, *options)
            answer = run.objects()[0]
            require(answer["sequence"] and mazes.drains(rows, answer["sequence"]), f"{name}: no working sequence")
            is_proved = answer["status"] == "optimal"
            figures.append(f"{answer['length']} " + (f"in {run.seconds:.1f} s" if is_proved else f"(≥ {answer['lower_bound']})"))
            proved, peak = proved + is_proved, max(peak, run.peak_mib)
        return f"{proved} of {len(figures)} proved: {', '.join(figures)}; {peak:.0f} MiB", proved

    def tilt_48(self) -> None:
        figure, proved = self.search("tilt-48")
        report("`tilt-48`", figure, "all proved", proved == 5)

    def tilt_64(self) -> None:
        report("`tilt-64`", self.search("tilt-64")[0])

    def tilt_huge(self) -> None:
        report("`tilt-huge`, 5 s", self.search("tilt-huge", "--time-limit", "5")[0], "a sequence and a bound")

    def scaling(self) -> None:
        def sealed_board(side: int) -> str:
            """The last cell is walled in, so the whole board is flooded and no search follows."""
            rows = [row[:side] for row in self.boards("tilt-huge")[0] * 8][:side]
            rows = [(row * 8)[:side] for row in rows]
            return mazes.tilt_file([rows + ["#" * side, "." + "#" * (side - 1)]])

        inputs: dict[str, Callable[[int], str]] = {
            "reading": lambda side: f"{side} {side} 1\r\nE.{'#' * (side - 2)}\r\n" + f"{'.#' * (side // 2)}\r\n" * (side - 1),
            "robot": lambda side: mazes.robot_file([(mazes.long_cycle(3 * side), 10**18)]),
            "drainability": sealed_board,
        }
        for name, make in inputs.items():
            small, large = (self.solve(self.cached(f"{name}-{side}", lambda: make(side)), runs=5) for side in (1264, 4000))
            ratio = large.seconds / small.seconds
            report(f"{name}, 1x and 10x", f"{small.seconds:.3f} and {large.seconds:.3f} s; {small.peak_mib:.0f} and "
                   f"{large.peak_mib:.0f} MiB", "in proportion", max(ratio, large.peak_mib / small.peak_mib) < 15)

    def limits(self) -> None:
        hardest = self.cached("hard", lambda: mazes.tilt_file([mazes.tilt_board(96, self.seed)]))
        paths = (hardest, self.workload("tilt-huge"))
        over = max(self.solve(path, *UNLIMITED, "--time-limit", str(limit)).seconds - limit for path in paths for limit in (0.1, 1, 4))
        report("time limits of 0.1, 1 and 4 s", f"passed by at most {over:.2f} s", "0.5 s", over <= 0.5)
        share = max((self.solve(path, *UNLIMITED, "--time-limit", "8", "--memory-limit", str(limit)).peak_mib
                     - self.solve(path, "--time-limit", "1e-9").peak_mib) / limit for path in paths for limit in (16, 64))
        report("memory limits of 16 and 64 MiB", f"at most {share:.0%} used, above the loaded input", "110%", share <= 1.1)

    def window(self) -> None:
        targets = {"go to a step": 50, "Esc": 100, "first case shown": 200}
        for task, name in (("frames", "long-walk"), ("frames", "tilt-huge"), ("list", "judge-tilt"), ("stop", "tilt-64"), ("stop", "tilt-huge")):
            with tempfile.TemporaryDirectory() as home:
                environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
                lines = subprocess.run([self.tools / "window_bench", task, self.workload(name)], env=environment,
                                       capture_output=True, text=True, check=True).stdout.splitlines()
            for action, *times in (line.split("\t") for line in lines):
                median, high, worst = map(float, times)
                target = targets.get(action, 16)
                report(f"window, `{name}`: {action}", f"{median:.1f} / {high:.1f} / {worst:.1f} ms", f"{target} ms", worst < target)


def main() -> None:
    names = ["judge-tilt", "judge-robot", "long-walk", "tilt-40", "tilt-48", "tilt-64", "tilt-huge", "scaling", "limits", "window"]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)} (default: all)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_intermixed_args()
    require(set(arguments.names) <= set(names), f"the names are {', '.join(names)}")
    print("| workload | measured | target |\n| --- | --- | --- |")
    bench = Bench(arguments.build, arguments.seed)
    for name in arguments.names or names:
        getattr(bench, name.replace("-", "_"))()


if __name__ == "__main__":
    main()
