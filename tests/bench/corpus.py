"""Judges the wrong programs of tests/solutions/corpus, and compares what is said of each with its labels."""
import json
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measuring import report, require

CORPUS = Path(__file__).resolve().parents[1] / "solutions" / "corpus"


@dataclass
class Judged:
    mistake: dict[str, Any]
    result: dict[str, Any]
    seconds: float

    def is_misdiagnosed(self) -> bool:
        return not set(self.result["diagnoses"]) <= set(self.mistake["diagnoses"])

    def is_pointed_at(self) -> bool:
        if self.result["diagnoses"]:
            return not self.is_misdiagnosed()
        return any(re.search(self.mistake["points"], fact) for fact in self.result["facts"])


def source_of(mistake: dict[str, Any]) -> str:
    text = (CORPUS / mistake["base"]).read_text()
    for right, wrong in mistake["edits"]:
        require(text.count(right) == 1, f"{mistake['name']}: {right!r} must occur once")
        text = text.replace(right, wrong)
    return text


def judge(cli: str, mistake: dict[str, Any]) -> Judged:
    with tempfile.TemporaryDirectory() as folder:  # A cached program would leave the compiler out.
        source = Path(folder) / mistake["base"]
        source.write_text(source_of(mistake))
        start = time.perf_counter()
        done = subprocess.run(["env", f"XDG_CACHE_HOME={folder}", cli, "judge", "--json", source], capture_output=True,
                              text=True, check=False)
    require(done.returncode == (1 if mistake["edits"] else 0), f"{mistake['name']}: {done.stdout}{done.stderr}")
    return Judged(mistake, json.loads(done.stdout), time.perf_counter() - start)


def describe(judged: Judged) -> str:
    mark = "FALSE" if judged.is_misdiagnosed() else "pointed" if judged.is_pointed_at() else "missed"
    return "\n    ".join([f"{mark}: {judged.mistake['name']}, {judged.result['verdict']}, {judged.seconds:.1f} s",
                          *judged.result["facts"], *judged.result["diagnoses"]])


def measure_corpus(cli: str) -> None:
    timed: list[float] = []
    for name in ("mistakes", "held_out"):
        mistakes = json.loads((CORPUS / f"{name}.json").read_text())
        for base in sorted({mistake["base"] for mistake in mistakes}):
            judge(cli, {"name": base, "base": base, "edits": []})
        results = []
        for mistake in mistakes:
            results.append(judge(cli, mistake))
            print(describe(results[-1]), file=sys.stderr)
        false, pointed = sum(map(Judged.is_misdiagnosed, results)), sum(map(Judged.is_pointed_at, results))
        report(f"`{name}.json`", f"{false} false diagnoses; {pointed} of {len(results)} pointed at", "none; 80%",
               false == 0 and pointed >= 0.8 * len(results))
        timed += [judged.seconds for judged in results
                  if judged.mistake["base"].endswith(".cpp") and judged.result["verdict"] != "time_limit"]
    timed.sort()
    report(f"verdict and evidence, {len(timed)} C++ programs", f"median {timed[len(timed) // 2]:.1f} s, at most {timed[-1]:.1f} s",
           "10 s", timed[-1] < 10)


def measure_class(cli: str) -> None:
    """Eleven right C++ programs and nineteen wrong ones. Every second one includes the whole standard library."""
    wrong = [mistake for mistake in json.loads((CORPUS / "mistakes.json").read_text()) if mistake["base"].endswith(".cpp")]
    bases = sorted({mistake["base"] for mistake in wrong})
    right = [{"name": f"right_{number}", "base": bases[number % len(bases)], "edits": []} for number in range(11)]
    programs = (right + wrong[::2])[:30]
    with tempfile.TemporaryDirectory() as folder:
        for number, program in enumerate(programs):
            header = "#include <bits/stdc++.h>\n" if number % 2 == 0 else ""
            (Path(folder) / f"{program['name']}.cpp").write_text(header + source_of(program))
        start = time.perf_counter()
        done = subprocess.run(["env", f"XDG_CACHE_HOME={folder}/cache", cli, "judge", folder], capture_output=True,
                              text=True, check=False)
        seconds = time.perf_counter() - start
    print(done.stdout, file=sys.stderr)
    require(f"{len(right)} of 30 accepted" in done.stdout, done.stdout + done.stderr)
    report("`judge` on a class of 30 C++ programs", f"{seconds:.0f} s", "120 s", seconds < 120)
