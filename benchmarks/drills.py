"""What drills take to deal and to answer, in CPU time, and how often the choice matters.

python -m benchmarks.drills [PACK...]
"""

import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from razz.coach.drills.decisions import matters
from razz.coach.drills.packs import PackName, pack_named, packs_of
from razz.coach.drills.practice import Practice


def measure(practice: Practice, pack: PackName, count: int = 20) -> None:
    rng, dealing, answering, drills = Random(0), [], [], []
    practice.prepare(pack, rng)  # Loads the kernels.
    for _ in range(count):
        start = time.process_time()
        dealt = practice.prepare(pack, rng)
        assert dealt
        middle = time.process_time()
        practice.answer(dealt.id, 0)
        dealing.append(1000 * (middle - start))
        answering.append(1000 * (time.process_time() - middle))
        drills.append(dealt.drill)
    advised = Counter(drill.hint["options"][0]["verb"] for drill in drills if drill.hint)
    print(
        f"{pack:10} deal {fmean(dealing):4.0f} ms, at most {max(dealing):4.0f};",
        f"answer {fmean(answering):.1f} ms; matters in {sum(map(matters, drills))} of {count};",
        *(f"{verb} {times}" for verb, times in advised.most_common()),
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name in sys.argv[1:] or packs_of("decisions") + packs_of("reading"):
            measure(Practice(Path(folder)), pack_named(name))
