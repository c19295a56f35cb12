"""Times what people wait for besides a solver: a stress test, a hang, and the explanation and trace of a corridor."""
import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from measuring import Run, measure, report, require

MODELS = Path(__file__).resolve().parents[2] / "resources" / "solutions"
NO_LIMIT = ("--max-tilts", "none")
ROBOT_SECONDS = 8
# Each is an edit of the model robot solution.
HANGS = {
    "makes every move": ("int key = (row", """for (volatile long long left = L; left > 0; left = left - 1) {}
  int key = (row"""),
    "hangs after its last answer": ('"\\n";\n  }', "endl;\n  }\n  for (volatile bool waits = true; waits;) {}"),
    "hangs on any input": ("  long long L;\n", "  long long L;\n  for (volatile bool waits = true; waits;) {}\n"),
}


def race(name: str, run: Callable[[str], Run], cli: str, release: str | None, target: str,
         is_met: Callable[[Run, float | None], bool]) -> tuple[Run, Run | None]:
    ours, theirs = run(cli), run(release) if release else None
    ratio = theirs.seconds / ours.seconds if theirs else None
    beside = f"; the release {theirs.seconds:.2f} s, {theirs.peak_mib:.0f} MiB: **{ratio:.1f}x**" if theirs else ""
    report(name, f"{ours.seconds:.2f} s, {ours.peak_mib:.0f} MiB{beside}", target, is_met(ours, ratio))
    return ours, theirs


def on_source(cli: str, text: str, command: list[str], runs: int, exit_code: int) -> Run:
    """The cache starts empty, so only the first of the runs compiles."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "robot.cpp"
        source.write_text(text)
        return measure(["env", f"XDG_CACHE_HOME={folder}", cli, *command, str(source)], source, runs, (exit_code,))


def measure_stress(cli: str, release: str | None, seed: int) -> None:
    model = (MODELS / "robot.cpp").read_text()
    race("`stress`, a right robot program, 10,000 cases",
         lambda program: on_source(program, model, ["stress", "--seed", str(seed), "--source"], 3, 0), cli, release,
         "3x", lambda _, ratio: ratio is None or ratio >= 3)


def measure_hangs(cli: str, release: str | None, seed: int) -> None:
    model, most = (MODELS / "robot.cpp").read_text(), ROBOT_SECONDS + 4
    for name, (right, wrong) in HANGS.items():
        require(model.count(right) == 1, f"{right!r} must occur once in the model solution")
        text = model.replace(right, wrong)
        stress = ["stress", "--json", "--seed", str(seed), "--source"]
        # The release has no judge.
        for command, beside in ((["judge", "--json"], None), (stress, release)):
            ours, _ = race(f"`{command[0]}`, a program that {name}, with compiling",
                           lambda program: on_source(program, text, command, 1, 1), cli, beside,
                           f"{most} s", lambda run, _: run.seconds <= most)
            require(json.loads(ours.output)["verdict"] == "time_limit", f"a program that {name} must time out")


def measure_split_snake(cli: str, release: str | None, path: Path) -> None:
    """With the hole in the middle, no ball alone shows why the answer is shortest."""
    race("`split-snake`, `explain`", lambda program: measure([program, "explain", str(path), *NO_LIMIT], path), cli,
         release, "2 s", lambda run, _: run.seconds <= 2)


def measure_snake(cli: str, release: str | None, path: Path) -> None:
    def on_snake(*command: str) -> Callable[[str], Run]:
        return lambda program: measure([program, *command, str(path), *NO_LIMIT], path, runs=3)

    race("`long-snake`, `explain`", on_snake("explain"), cli, release, "10x, 200 MiB",
         lambda run, ratio: run.peak_mib <= 200 and (ratio is None or ratio >= 10))
    solved = on_snake("solve")(cli)
    for first, count in ((0, 1000), (10_000, 1), (19_000, 1)):
        ours, theirs = race(f"`long-snake`, `trace` of {count} from step {first}",
                            on_snake("trace", "--from", str(first), "--count", str(count)), cli, release,
                            "50 ms over `solve`" if count == 1 else "",
                            lambda run, _: count > 1 or run.seconds <= solved.seconds + 0.05)
        require(theirs is None or ours.output == theirs.output, "long-snake: the trace differs from the release's")
