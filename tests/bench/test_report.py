"""The statistics and the layout behind bench/run."""

import json
import math
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bench"))

from report import agreement, layout, limits, main, manual, peers, programs
from report.papers import anomaly, textbook
from report.results import NotMeasured, Survey


def test_the_student_factor_leaves_a_thousandth_in_the_tails():
    n, steps = textbook.RUNS - 1, 10_000
    scale = math.gamma((n + 1) / 2) / math.gamma(n / 2) / math.sqrt(n * math.pi)
    width = textbook.STUDENT_T / steps
    inside = sum((1 + ((i + 0.5) * width) ** 2 / n) ** (-(n + 1) / 2) for i in range(steps))
    assert 2 * scale * inside * width == pytest.approx(0.999, abs=1e-6)


def test_an_interval_uses_the_sample_deviation():
    assert textbook.interval([9, 11] * 10) == pytest.approx((10, 3.883 / math.sqrt(19)))
    with pytest.raises(ValueError, match="20 runs"):
        textbook.interval([1, 2])


def test_several_runs_give_each_implementation_its_best_time():
    def run(tauec, stock):
        times = {"tauec": {"ns": tauec}, "stock": {"ns": stock}, "peer": None}
        return Survey(json.dumps({"results": [{"curve": "c", "operation": "o", **times}]}))

    survey = run(3, 40)
    survey.keep_best(run(2, 50))
    assert (survey["c", "o"].speedup(), survey["c", "o"].speedup("peer")) == (20, None)


def test_karatsuba_counts():
    assert [limits.karatsuba_products(words) for words in (2, 3, 4, 5, 7, 9)] == [
        *(3, 6, 9, 15, 24, 36)
    ]


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.01234, "0.0123"), (2, "2.00"), (9.996, "10.0"), (99.96, "100"), (12345.6, "12,346")],
)
def test_figures_keep_three_digits(value, text):
    assert layout.figure(value) == text


def test_a_table_is_aligned():
    assert layout.table(["a", "long"], [["wide", 1]]).splitlines() == [
        "| a    | long |",
        "| ---- | ---: |",
        "| wide |    1 |",
    ]


def test_only_the_marked_section_is_replaced():
    page = "a\n<!-- bench/run x -->\nold\n<!-- end -->\nb\n<!-- bench/run y -->\n<!-- end -->\n"
    assert manual.replace_section(page, "x", r"\1") == page.replace("old", r"\1")


@pytest.mark.parametrize(
    "page", ["", "<!-- bench/run x -->\nprose\n<!-- bench/run y -->\n<!-- end -->"]
)
def test_a_lost_marker_loses_no_prose(page):
    with pytest.raises(ValueError, match="markers"):
        manual.replace_section(page, "x", "new")


@pytest.mark.parametrize("name", main.PARTS)
def test_the_manual_has_a_place_for_each_part(source_dir, name):
    page = (source_dir / f"docs/{main.PARTS[name][0]}.md").read_text("utf-8")
    assert "NEW" in manual.replace_section(page, name, "NEW")


@pytest.mark.parametrize("name", ["curves", "schemes"])
def test_the_readme_has_a_place_for_each_headline(source_dir, name):
    assert "NEW" in manual.replace_section(
        (source_dir / "README.md").read_text("utf-8"), name, "NEW"
    )


def test_the_figures_of_a_long_test_are_read():
    output = "Building\none sign   sect163k1   6.61  7.52\n"
    assert programs.lines(output, r"one (\w+) \w+ # #") == [("sign", "6.61", "7.52")]
    with pytest.raises(ValueError, match="no line"):
        programs.lines(output, "two # #")


def test_openssl_speed_is_read():
    output = "+F4:6:163:2500.5:1300.25\n+F5:6:163:2700.0:0.00037\n"
    assert agreement.parse_rates(output) == {
        "sign": 2500.5,
        "verify-returning": 1300.25,
        "ecdh": 2700,
    }
    with pytest.raises(NotMeasured):
        agreement.parse_rates("")


def test_a_peer_that_is_ahead_is_named():
    ours = {("secp256k1", "sign"): 10, ("secp256k1", "ecdh"): 5}
    theirs = {("secp256k1", "sign"): 9, ("secp256k1", "ecdh"): 6}
    assert peers.leads(ours, {"P": theirs}) == "- **P is ahead on secp256k1**, in ECDH by 20%."
    assert peers.leads(ours, {"P": ours}).startswith("None")


def test_the_verdict_follows_the_measurements():
    gaps = {(kind, "stock", op): 1.0 for kind in anomaly.PAIRS for op in anomaly.PROBES}
    assert "no anomaly" in anomaly.verdict(gaps, "stock")
    gaps["a = 0", "stock", "verify"] = 1.2
    gaps["random a", "stock", "verify"] = 1.05
    assert "in verification (the shortcut explains 25% of it)." in anomaly.verdict(gaps, "stock")
