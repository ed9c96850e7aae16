"""usage: lines.py BUILD FOLDER...

Lists the lines of each folder that no test reached, and fails if they are more than a tenth. A line
that is compiled for several fields or back ends counts once. gcovr cannot merge those.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path


def counts(build):
    """How often each line of each file ran."""
    command = ["gcov", "--json-format", "--stdout", *build.rglob("*.gcno")]
    reports = subprocess.check_output(command, stderr=subprocess.DEVNULL).splitlines()
    runs = Counter()
    for report in map(json.loads, reports):
        for file in report["files"]:
            path = Path(report["current_working_directory"], file["file"]).resolve()
            for line in file["lines"]:
                runs[path, line["line_number"]] += line["count"]
    return runs


def is_covered(folder, runs):
    root = Path(folder).resolve()
    lines = sorted(place for place in runs if place[0].is_relative_to(root))
    missed = {}
    for path, number in lines:
        if runs[path, number] == 0:
            missed.setdefault(path.relative_to(root), []).append(number)
    for path, numbers in missed.items():
        print(f"{folder}/{path}:", *numbers)
    share = 1 - sum(map(len, missed.values())) / len(lines)
    print(f"{folder}/: {share:.1%} of {len(lines)} lines ran")
    return share >= 0.9


if __name__ == "__main__":
    all_runs = counts(Path(sys.argv[1]))
    verdicts = [is_covered(folder, all_runs) for folder in sys.argv[2:]]
    sys.exit(not all(verdicts))
