"""Writes the straight-line code that reduces a product to N words in one binary field.

x^(64N) is congruent to a sparse polynomial, the fold. From the top down, each word at or above N,
or two at a time, is multiplied by the fold and added lower down. A word of the fold that is a
single power of x is applied by shifts, and any other by a carry-less product."""

from dataclasses import dataclass

from generator import polynomial
from generator.emit import word_count


@dataclass
class Term:
    """A vec that stands at some word. Each half is "live" until it is "folded"."""

    code: str
    word: int
    halves: list[str]

    def is_live(self, word: int) -> bool:
        return 0 <= word - self.word <= 1 and self.halves[word - self.word] == "live"


class Reduction:
    def __init__(self, f: int) -> None:
        m = polynomial.degree(f)
        self.words = word_count(m)
        fold = (f ^ 1 << m) << 64 * self.words - m
        self.fold = [fold >> 64 * i & 2**64 - 1 for i in range(word_count(fold.bit_length()))]
        self.terms = [Term(f"t[{i}]", i, ["live", "live"]) for i in range(2 * self.words - 1)]
        self.lines: list[str] = []

    def name(self, code: str) -> str:
        if "(" not in code:
            return code
        name = f"v{len(self.lines)}"
        self.lines.append(f"vec {name} = {code};")
        return name

    def total(self, codes: list[str]) -> str:
        code = codes[0]
        for other in codes[1:]:
            code = self.name(f"vec_xor({code}, {other})")
        return code

    def merge(self) -> None:
        """Adds up the terms that stand at the same word and are alike."""
        groups: dict[tuple[int, tuple[str, ...]], list[str]] = {}
        for t in self.terms:
            if "live" in t.halves:
                groups.setdefault((t.word, tuple(t.halves)), []).append(t.code)
        self.terms = [Term(self.total(c), w, list(h)) for (w, h), c in groups.items()]

    def take(self, word: int, count: int) -> str:
        """Removes one or two words, and returns a vec that starts with them."""
        below = [t.code for t in self.terms if t.word == word - 1 and t.is_live(word)]
        above = [t.code for t in self.terms if t.word == word + 1 and t.is_live(word + 1)]
        parts = []
        if below and above and count == 2:
            parts.append(f"vec_mid({self.total(below)}, {self.total(above)})")
        elif below:
            parts.append(f"vec_down({self.total(below)})")
        elif above and count == 2:
            parts.append(f"vec_up({self.total(above)})")
        for t in self.terms:
            if t.word == word and "live" in t.halves[:count]:
                spent = count == 2 and "folded" in t.halves
                parts.insert(0, f"vec_lows({t.code}, vec_zero())" if spent else t.code)
        for t in self.terms:
            for w in range(word, word + count):
                if t.is_live(w):
                    t.halves[w - t.word] = "folded"
        return self.name(self.total(parts))

    def add(self, code: str, word: int) -> None:
        self.terms.append(Term(self.name(code), word, ["live", "live"]))

    def fold_down(self, word: int, count: int) -> None:
        high = self.take(word, count)
        # Where the upper word of a pair folds onto the lower one, that part is added beforehand.
        onto_itself = count == 2 and len(self.fold) == self.words - 1
        if onto_itself:
            shift = 64 - polynomial.degree(self.fold[-1])
            high = self.name(f"vec_xor({high}, vec_down(vec_shr({high}, {shift})))")
        for at, k in enumerate(self.fold, word - self.words):
            if k.bit_count() == 1 and count == 2:
                shift = polynomial.degree(k)
                self.add(f"vec_shl({high}, {shift})", at)
                self.add(f"vec_shr({high}, {64 - shift})", at + 1)
            elif k:
                for j, half in enumerate(("lo", "hi")[:count]):
                    self.add(f"vec_mulc_{half}({high}, {k:#x})", at + j)
        if onto_itself:
            self.terms[-1].halves[1] = "folded"

    def code(self) -> list[str]:
        in_pairs = len(self.fold) < self.words - 1 or self.fold[-1].bit_count() == 1
        top = 2 * self.words - 1
        while top >= self.words:
            count = 2 if in_pairs and top > self.words else 1
            self.fold_down(top - count + 1, count)
            self.merge()
            top -= count
        for word in range(0, self.words, 2):
            result = self.take(word, min(2, self.words - word))
            self.lines.append(f"r[{word // 2}] = {result};")
        if any("live" in t.halves for t in self.terms):
            raise ValueError("the fold is too long for this method")
        return self.lines
