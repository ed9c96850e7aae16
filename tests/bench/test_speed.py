"""`tauec speed` as a user meets it. Nothing here judges a time."""

import csv
import io
import json
import os
import shutil
import subprocess

import pytest

BRIEF = ["--seconds", "0.001", "--slices", "2"]


@pytest.fixture
def speed(tauec_bin):
    def run(*words, program=tauec_bin, **options):
        options.setdefault("stdout", subprocess.PIPE)
        command = [program, "speed", *([] if "--seconds" in words else BRIEF), *words]
        return subprocess.run(command, stderr=subprocess.PIPE, text=True, **options)

    return run


@pytest.fixture
def report(speed):
    def run(*words, **options):
        done = speed("--json", *words, **options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def column(report, key):
    return [result[key] for result in report["results"]]


def listed_operations(speed):
    return [line[2:].split()[0] for line in speed("--list").stdout.splitlines()[1:]]


def test_every_operation_runs_on_a_koblitz_curve(speed, report):
    assert column(report("K-163", "all"), "operation") == listed_operations(speed)


@pytest.mark.parametrize("curve", ["secp112r2", "c2pnb176v1", "secp160r1"])
def test_results_are_right_on_odd_curves(report, curve):
    operations = column(report(curve, "all"), "operation")
    assert {"keygen", "extract-verify-batch", "mul3", "add"} <= set(operations)
    assert "frobenius" not in operations


@pytest.mark.parametrize("size", [1, 7, 256])
def test_batches_of_any_size_give_right_results(report, size):
    operations = ["keygen-batch", "sign-batch", "verify-batch", "ecdh-batch"]
    assert column(report(f"--batch={size}", "secp112r1", *operations), "operation") == operations


def test_oakley_curves_are_timed_on_keys_alone(report):
    assert column(report("ipsec3"), "operation") == ["keygen", "ecdh", "keygen-batch", "ecdh-batch"]


def test_stock_is_absent_where_it_lacks_the_curve(report):
    (result,) = report("SM2", "sign")["results"]
    assert result["tauec"]["ns"] > 0
    assert result["stock"] is None and result["speedup"] is None


def test_json_names_the_machine_and_gives_the_best_slice(report):
    survey = report("secp160r1", "verify")
    assert survey["cpu"] and survey["compiler"] and survey["openssl"].startswith("OpenSSL")
    (result,) = survey["results"]
    for side in ("tauec", "stock"):
        assert len(result[side]["slices"]) == 2
        assert result[side]["ns"] == min(result[side]["slices"])
    assert result["speedup"] == pytest.approx(result["stock"]["ns"] / result["tauec"]["ns"], 1e-4)


def test_csv_has_a_full_row_for_each_result(speed):
    rows = list(csv.DictReader(io.StringIO(speed("--csv", "secp160r1", "ecdsa").stdout)))
    assert [row["operation"] for row in rows] == ["sign", "verify"]
    for row in rows:
        ratio = float(row["stock_ns"]) / float(row["tauec_ns"])
        assert float(row["speedup"]) == pytest.approx(ratio, abs=0.001)
        assert None not in row and row["openssl"].startswith("OpenSSL")


def test_text_names_the_back_end_that_ran(speed):
    done = speed("secp160r1", "sign", env={**os.environ, "TAUEC_BACKEND": "portable"})
    assert done.stdout.splitlines()[-1].split()[:4] == ["secp160r1", "sign", "library", "portable"]


def test_progress_goes_to_standard_error_unless_quiet(speed):
    words = ["secp112r1", "secp128r1", "sign"]
    assert speed(*words).stderr == "[1/2] secp112r1\n[2/2] secp128r1\n"
    assert speed("--quiet", *words).stderr == ""


def test_words_may_repeat_overlap_and_come_from_openssl_speed(report):
    survey = report("SIGN", "ecdsak163", "sect163k1")
    assert column(survey, "curve") == ["sect163k1"] * 2
    assert column(survey, "operation") == ["sign", "verify"]


@pytest.mark.parametrize(
    ("options", "length"),
    [([], 1169), (["--bytes", "0"], 145), (["--bytes", "64", "--profile", "javacard"], 149)],
)
def test_ecies_takes_a_length_and_a_profile(report, options, length):
    encrypted, _ = report(*options, "brainpoolP256r1", "ecies")["results"]
    assert encrypted["ciphertext_bytes"] == length


def test_a_length_that_the_profile_refuses_is_explained(speed):
    done = speed("--profile", "javacard", "--bytes", "7", "secp160r1", "encrypt")
    assert done.returncode == 2
    assert "could not be set up for encrypt on secp160r1: " in done.stderr


def test_threads_share_the_work(report):
    survey = report("--threads", "3", "secp112r1")
    assert survey["threads"] == 3
    assert "extract-verify-batch" in column(survey, "operation")


@pytest.mark.usefixtures("modules_dir")
class TestProvider:
    def test_its_own_arithmetic_serves(self, report):
        survey = report("--provider", "K-163")
        assert {"keygen", "sign", "verify", "ecdh", "derive"} <= set(column(survey, "operation"))
        assert set(column(survey, "interface")) == {"provider"}
        assert "stock" not in column(survey, "backend")

    def test_p256_is_ours_only_with_adx(self, report):
        expected = "adx" if column(report("P-256", "verify"), "backend") == ["adx"] else "stock"
        assert column(report("--provider", "P-256", "verify"), "backend") == [expected]

    def test_work_that_it_hands_to_stock_is_marked(self, report, monkeypatch):
        monkeypatch.setenv("TAUEC_BACKEND", "portable")
        assert column(report("--provider", "P-256", "verify"), "backend") == ["stock"]

    def test_an_operation_that_it_lacks_says_so(self, report):
        assert column(report("--provider", "K-163", "mul1"), "interface") == ["library"]

    def test_it_is_found_in_an_installed_tree(self, report, tauec_bin, modules_dir, tmp_path):
        (tmp_path / "bin").mkdir()
        shutil.copytree(modules_dir, tmp_path / "ossl-modules")
        program = shutil.copy(tauec_bin, tmp_path / "bin")
        survey = report("--provider", "K-163", "sign", program=program)
        assert column(survey, "interface") == ["provider"]

    def test_targets_choose_the_interface(self, report):
        results = report("--targets", "sect163k1")["results"]
        assert {r["operation"]: (r["target"], r["interface"]) for r in results} == {
            "keygen": (30, "library"),
            "sign": (40, "provider"),
            "verify": (52, "provider"),
            "verify-returning": (95, "provider"),
            "ecdh": (31, "provider"),
            "keygen-batch": (100, "library"),
            "sign-batch": (100, "library"),
            "verify-batch": (120, "library"),
            "ecdh-batch": (60, "library"),
            "extract": (30, "library"),
            "extract-verify": (50, "library"),
            "extract-verify-batch": (100, "library"),
            "ecqv-verify": (45, "library"),
        }

    def test_twins_share_a_target_unless_stock_has_tuned_one(self, report):
        curves = ["wtls3", "wtls11", "wtls1", "brainpoolP384t1", "wtls12", "P-224", "P-192"]
        targets = column(report("--targets", *curves, "verify"), "target")
        assert targets == [45, 20, 12, 3, 3.5, 1.9, 4]

    def test_every_named_curve_gets_its_figure_from_the_file(self, report, source_dir):
        """A misspelt curve or operation would otherwise just have no target."""
        text = (source_dir / "bench/speed/targets.txt").read_text()
        for curves, *cells in (line.split() for line in text.splitlines() if line[:1].isalpha()):
            if curves == "curves":
                operations = [cell.rstrip("*") for cell in cells]
            elif curves.partition("/")[0] not in ("binary", "prime"):
                figures = {o: float(c) for o, c in zip(operations, cells, strict=True) if c != "-"}
                names = curves.split(",")
                results = report("--targets", *names, *figures)["results"]
                found = [(r["operation"], r["target"]) for r in results]
                assert sorted(found) == sorted([*figures.items()] * len(names)), curves

    def test_a_shortfall_is_marked_and_counted(self, speed):
        done = speed("--targets", "K-163", "ecdsa", env={**os.environ, "TAUEC_BACKEND": "portable"})
        rows = [line.split() for line in done.stdout.splitlines() if line.startswith("sect")]
        short = [float(row[9][:-1]) < float(row[10][:-1]) for row in rows]
        assert [row[-1] == "SHORT" for row in rows] == short
        assert f"{2 - sum(short)} met, {sum(short)} short" in done.stdout


class TestAdvice:
    def test_it_ranks_the_curves_that_are_strong_enough(self, report):
        results = report("--advise", "250", "sign")["results"]
        assert {result["curve"] for result in results} == {
            *("sect571k1", "sect571r1", "secp521r1", "brainpoolP512r1", "brainpoolP512t1")
        }
        times = [min(r[side]["ns"] for side in ("tauec", "stock") if r[side]) for r in results]
        assert times == sorted(times)

    def test_it_marks_standing_and_picks_a_current_curve(self, speed):
        text = speed("--advise", "80", "secp112r1", "K-163", "K-233", "secp256k1").stdout
        rows = [line.split() for line in text.splitlines() if line.startswith("   ")]
        standings = {row[1]: row[3] for row in rows}
        assert standings == {"sect163k1": "weak", "sect233k1": "legacy", "secp256k1": "current"}
        assert text.endswith("is secp256k1.\n")


def test_an_unknown_word_gets_the_valid_ones(speed):
    done = speed("sect163k2")
    assert (done.returncode, done.stdout) == (2, "")
    assert "did you mean sect163k1?" in done.stderr
    assert {"brainpoolP512t1", "SM2", *listed_operations(speed)} <= set(done.stderr.split())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--seconds", "0"], "--seconds takes"),
        (["--seconds", "nan"], "--seconds takes"),
        (["--seconds", "1s"], "--seconds takes"),
        (["--seconds", "1", "--slices", "257"], "--slices takes"),
        (["--threads", "0"], "--threads takes"),
        (["--bytes", ""], "--bytes takes"),
        (["--bytes", "-1"], "--bytes takes"),
        (["--advise", "300"], "300 bits"),
        (["--csv", "--json"], "--json"),
        (["--targets", "--threads", "2"], "--targets"),
        (["--targets", "mul1"], "no target"),
        (["--profile", "rot13"], "choose from ieee1363a"),
        (["ipsec3", "sign"], "do not apply"),
        (["--provider-path", os.devnull, "K-163"], "cannot load tauec.so"),
    ],
)
def test_bad_usage_gets_one_line(speed, words, message):
    done = speed(*words)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and done.stderr.count("\n") == 1


def test_a_failed_write_is_an_error(speed):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = speed("secp112r1", "sign", stdout=full)
    assert done.returncode == 2 and "cannot write" in done.stderr
