import subprocess


def generate(source_dir, *args):
    return subprocess.run([source_dir / "scripts/generate", *args], capture_output=True, text=True)


def test_regenerating_changes_nothing(source_dir):
    result = generate(source_dir, "--check")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_subset_holds_only_its_curves(source_dir, tmp_path):
    assert generate(source_dir, "--out", tmp_path, "sect233k1", "secp160r1").returncode == 0
    assert generate(source_dir, "--out", tmp_path, "sect163k1").returncode == 0
    config = (tmp_path / "field/generated/config.h").read_text()
    assert "TAUEC_CURVE_COUNT 1\n" in config
    assert "TAUEC_WORDS 3 " in config
    assert [path.name for path in tmp_path.glob("curve/generated/*/*.c")] == ["gf2m_163_7.c"]


def test_an_edited_file_is_noticed(source_dir, tmp_path):
    generate(source_dir, "--out", tmp_path, "sect163k1")
    (tmp_path / "curve/generated/curves.c").write_text("")
    result = generate(source_dir, "--check", "--out", tmp_path, "sect163k1")
    assert result.returncode == 1
    assert "curves.c" in result.stderr


def test_an_unknown_curve_is_named(source_dir, tmp_path):
    result = generate(source_dir, "--out", tmp_path, "sect164k1")
    assert result.returncode == 2
    assert "sect164k1" in result.stderr


def test_a_prime_whose_packed_entries_are_too_small_is_refused(source_dir):
    program = "from generator.prime_lanes import layout; layout(2**130 - 5, 32)"
    scripts = source_dir / "scripts"
    result = subprocess.run(["python3", "-c", program], cwd=scripts, capture_output=True, text=True)
    assert "cannot pack its entries" in result.stderr
