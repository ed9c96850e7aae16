"""vectors/ holds exactly what the model writes."""

from model import known_answers


def test_rewriting_changes_nothing():
    stored = {path.name: path.read_text() for path in known_answers.FOLDER.glob("*.jsonl")}
    for name, text in known_answers.files().items():
        assert stored[name].splitlines() == text.splitlines(), name
