"""Runs mazestep and the baselines side by side, as whole processes, and checks that their answers agree."""
import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import corpus
import mazes
import mutants
import shapes
import waiting
from measuring import MIB, Run, build_release, measure, report, require
from workload import WORKLOADS

RELEASE = "cd046b8"
SOLUTIONS = Path(__file__).resolve().parents[1] / "solutions"
UNLIMITED = ("--max-tilts", "none", "--json")
WINDOW_TASKS = (("frames", "long-walk"), ("frames", "long-snake"),
                ("list", "judge-tilt"), ("stop", "tilt-64"),
                ("stop", "tilt-huge"), ("work", "robot-8000"), ("work", "judge-robot"), ("explain", "judge-tilt"),
                ("explain", "judge-robot"), ("explain", "tilt-48"), ("cases", "judge-tilt"), ("draw", "robot-8000"))
WINDOW_TARGETS = {"go to a step": 50, "Esc": 100, "first case shown": 200, "click": 100, "resize": 100, "undo": 100,
                  "save": 100, "restore": 100, "edit on disk": 2000, "MiB added by 40 edits": 60,
                  "stroke": 100, "start a rotation": 100, "Explain shown": 100, "Why not shorter? shown": 100}


@dataclass
class Search:
    """One program's runs on the boards of a workload, each board by itself."""
    runs: list[Run]

    def proofs(self) -> list[str | None]:
        answers = (run.objects()[0] for run in self.runs)
        return [answer["sequence"] if answer["status"] == "optimal" else None for answer in answers]

    def proved(self) -> int:
        return sum(proof is not None for proof in self.proofs())

    def peak_mib(self) -> float:
        return max(run.peak_mib for run in self.runs)

    def __str__(self) -> str:
        figures = []
        for run, proof in zip(self.runs, self.proofs()):
            answer = run.objects()[0]
            figures.append(f"{answer['length']} " + (f"in {run.seconds:.2f} s" if proof else f"(≥ {answer['lower_bound']})"))
        return f"{self.proved()} of {len(figures)} proved: {', '.join(figures)}; {self.peak_mib():.0f} MiB"


class Bench:
    def __init__(self, build: Path, seed: int, baselines: bool) -> None:
        self.seed, self.baselines = seed, baselines
        self.cli = str(build / "bin" / "mazestep-cli")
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
        return measure([self.cli, "solve", str(path), *options], path, runs)

    def race(self, name: str, options: list[str], baseline: str, least: int, runs: int) -> Run:
        path = self.workload(name)
        program, *arguments = baseline.split()
        ours = self.solve(path, *options, runs=runs)
        if not self.baselines:
            report(f"`{name}`", f"{ours.seconds:.3f} s, {ours.peak_mib:.0f} MiB")
            return ours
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
        report("`judge-robot`", f"{ratio:.1f}x the time of `wc -l`", "1.5x at most", ratio <= 1.5)

    def long_walk(self) -> None:
        ours = self.race("long-walk", [], "robot_baseline", 3, 15)
        allowed = (self.workload("long-walk").stat().st_size + 4000 * 4000) / MIB + 32
        report("`long-walk`", f"peak {ours.peak_mib:.0f} MiB", f"{allowed:.0f} MiB", ours.peak_mib <= allowed)

    def tilt_40(self) -> None:
        self.race("tilt-40", ["--max-tilts", "none"], "tilt_baseline ida", 10, 5)

    def search(self, program: str, name: str, *options: str) -> Search:
        runs = []
        for index, rows in enumerate(self.boards(name)):
            path = self.cached(f"{name}-{index}", lambda: mazes.tilt_file([rows]))
            runs.append(measure([program, "solve", str(path), *UNLIMITED, *options], path))
            sequence = runs[-1].objects()[0]["sequence"]
            require(sequence and mazes.drains(rows, sequence), f"{name}: no working sequence")
        return Search(runs)

    def release(self, preset: str = "no-qt", target: str = "bin/mazestep-cli") -> str | None:
        return str(build_release(RELEASE, self.tools / RELEASE, preset, target)) if self.baselines else None

    def race_release(self, name: str, *options: str, proved: int, speedup: int) -> None:
        """Compares times on the boards that both this build and the last release prove."""
        ours = self.search(self.cli, name, *options)
        report(f"`{name}`", str(ours), f"{proved} proved" if proved else "", ours.proved() >= proved)
        if (release := self.release()) is None:
            return
        theirs = self.search(release, name, *options)
        both = [index for index, proofs in enumerate(zip(ours.proofs(), theirs.proofs())) if all(proofs)]
        require(all(ours.proofs()[index] == theirs.proofs()[index] for index in both), f"{name}: the answers differ from {RELEASE}'s")
        if not both:
            report(f"`{name}`, {RELEASE}", str(theirs))
            return
        ratio = sum(theirs.runs[index].seconds for index in both) / sum(ours.runs[index].seconds for index in both)
        report(f"`{name}`, {RELEASE}", f"{theirs}: **{ratio:.1f}x**", f"{speedup}x, in no more memory",
               ratio >= speedup and ours.peak_mib() <= theirs.peak_mib() + 2)

    def tilt_48(self) -> None:
        self.race_release("tilt-48", proved=5, speedup=1)

    def tilt_56(self) -> None:
        self.race_release("tilt-56", proved=5, speedup=2)

    def tilt_64(self) -> None:
        self.race_release("tilt-64", proved=5, speedup=2)

    def tilt_drawn(self) -> None:
        self.race_release("tilt-drawn", "--time-limit", "15", proved=4, speedup=2)

    def tilt_huge(self) -> None:
        self.race_release("tilt-huge", "--time-limit", "5", proved=0, speedup=1)

    def tilt_corridors(self) -> None:
        self.race("tilt-corridors", ["--max-tilts", "none", "--threads", "1"], "tilt_baseline bfs", 10, 5)

    def tilt_shapes(self) -> None:
        """Boards of each shape that are small enough for the plain baselines, which get 10 s each."""
        sizes = {shapes.snake: (41, 201), shapes.staircase: (41, 201), shapes.labyrinth: (15, 25, 35),
                 shapes.rooms: (13, 21, 33), mazes.tilt_board: (12, 20, 28)}
        boards = [(shape, size) for shape in sizes for size in sizes[shape]]
        lags = []
        for shape, size in boards:
            path = self.cached(f"{shape.__name__}-{size}", lambda: mazes.tilt_file([shape(size, self.seed)]))
            ours, best = self.solve(path, "--max-tilts", "none"), 10.0
            for method in ("ida", "bfs") if self.baselines else ():
                theirs = measure(["timeout", str(best), str(self.tools / "tilt_baseline"), method], path, exit_codes=(0, 124))
                require(theirs.output in ("", ours.output), f"{path.name}: the answer differs from the baseline's")
                best = min(best, theirs.seconds)
            lags.append(ours.seconds - (best if self.baselines else 0))
        against = "behind the better baseline" if self.baselines else "each"
        report(f"{len(boards)} boards of five shapes", f"at most {max(*lags, 0) * 1000:.0f} ms {against}",
               "50 ms" if self.baselines else "", not self.baselines or max(lags) <= 0.05)

    def checked(self, path: Path, solved: Run, *options: str) -> Run:
        with tempfile.NamedTemporaryFile("w") as answers:
            answers.write(solved.output)
            answers.flush()
            return measure([self.cli, "check", str(path), answers.name, *options], path, exit_codes=(0,))

    def tilt_snake(self) -> None:
        path = self.workload("tilt-snake")
        solved = self.solve(path, "--max-tilts", "none")
        for command, run in (("solve", solved), ("check", self.checked(path, solved, "--max-tilts", "none"))):
            report(f"`tilt-snake`, `{command}`", f"{run.seconds:.2f} s, {run.peak_mib:.0f} MiB", "1 s, 100 MiB",
                   run.seconds <= 1 and run.peak_mib <= 100)

    def tiny_cases(self) -> None:
        path = self.workload("tiny-cases")
        allowed = 4 * path.stat().st_size / MIB + 32
        solved = self.solve(path)
        traced = measure([self.cli, "trace", str(path), "--case", "3000000"], path)
        for command, run in (("solve", solved), ("check", self.checked(path, solved)), ("trace", traced)):
            report(f"`tiny-cases`, `{command}`", f"{run.seconds:.2f} s, {run.peak_mib:.0f} MiB", f"{allowed:.0f} MiB",
                   run.peak_mib <= allowed)

    def stress(self) -> None:
        waiting.measure_stress(self.cli, self.release(), self.seed)

    def hang(self) -> None:
        waiting.measure_hangs(self.cli, self.release(), self.seed)

    def long_snake(self) -> None:
        waiting.measure_snake(self.cli, self.release(), self.workload("long-snake"))
        waiting.measure_split_snake(self.cli, self.release(), self.workload("split-snake"))

    def diagnosis(self) -> None:
        corpus.measure_corpus(self.cli)

    def classroom(self) -> None:
        corpus.measure_class(self.cli)

    def verdict(self) -> None:
        for kind in ("robot", "tilt"):
            source = self.tools / f"right_{kind}.cpp"
            source.write_text(f'#define MISTAKE right\n#include "{SOLUTIONS / kind}.cpp"\n')
            with tempfile.TemporaryDirectory() as cache:
                judge = ["env", f"XDG_CACHE_HOME={cache}", self.cli, "judge", str(source)]
                first, again = measure(judge, source, exit_codes=(0,)), measure(judge, source, runs=3, exit_codes=(0,))
            report(f"`judge`, a right {kind} solution", f"{again.seconds:.2f} s; {first.seconds:.1f} s with compiling",
                   "3 s", again.seconds <= 3)

    def mutants(self) -> None:
        for kind, name in (("robot", "table"), ("robot", "doubling"), ("tilt", "sets"), ("tilt", "backtracking")):
            source = SOLUTIONS / "sources" / f"right_{name}.c"
            require(bool(mutants.is_accepted(self.cli, kind, source.read_text())), f"{source.name} is not accepted")
            count, survivors = mutants.survivors_of(self.cli, kind, source)
            report(f"mutants of `{source.name}`", f"{count - len(survivors)} of {count} rejected")
            print("\n".join(f"accepted: {change}" for change in survivors), file=sys.stderr)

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

    def time_window(self, program: str, label: str, task: str, name: str) -> None:
        with tempfile.TemporaryDirectory() as home:
            environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
            lines = subprocess.run([program, task, self.workload(name)], env=environment,
                                   capture_output=True, text=True, check=True).stdout.splitlines()
        for action, *times in (line.split("\t") for line in lines):
            median, high, worst = map(float, times)
            target = WINDOW_TARGETS.get(action, 16)
            unit = "MiB" if action.startswith("MiB") else "ms"
            measured = f"{worst:.0f}" if unit == "MiB" else f"{median:.1f} / {high:.1f} / {worst:.1f}"
            report(f"{label}, `{name}`: {action}", f"{measured} {unit}", f"{target} {unit}", worst < target)

    def crowd(self) -> None:
        release = self.release("release", "tests/bench/window_bench")
        self.time_window(str(self.tools / "window_bench"), "window", "frames", "tilt-huge")
        if release is not None:
            self.time_window(release, f"window of {RELEASE}", "frames", "tilt-huge")

    def window(self) -> None:
        for task, name in WINDOW_TASKS:
            self.time_window(str(self.tools / "window_bench"), "window", task, name)


def main() -> None:
    names = ["judge-tilt", "judge-robot", "long-walk", "tilt-40", "tilt-48", "tilt-56", "tilt-64", "tilt-corridors",
             "tilt-drawn", "tilt-shapes", "tilt-snake", "tilt-huge", "tiny-cases", "scaling", "limits", "stress",
             "hang", "long-snake", "diagnosis", "classroom", "verdict", "mutants", "crowd", "window"]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)} (default: all)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-baselines", action="store_true", help=f"run neither the plain solvers nor {RELEASE}")
    arguments = parser.parse_intermixed_args()
    require(set(arguments.names) <= set(names), f"the names are {', '.join(names)}")
    print("| workload | measured | target |\n| --- | --- | --- |")
    bench = Bench(arguments.build, arguments.seed, not arguments.no_baselines)
    for name in arguments.names or names:
        getattr(bench, name.replace("-", "_"))()


if __name__ == "__main__":
    main()
