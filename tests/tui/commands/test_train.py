import json

from tui.cli import run


def write_labels(path, last_label="fact"):
    def document(number, label):
        sentences = [
            {"text": f"The ferry left at {number} o'clock.", "label": "author"},
            {"text": f"What a dreadful, shameful idea number {number} is!", "label": label},
        ]
        return json.dumps({"id": f"d{number}", "sentences": sentences})

    path.write_text("\n".join([*(document(n, "fact") for n in range(9)), document(9, last_label)]))
    return str(path)


def test_a_trained_model_follows_the_users_labels(tmp_path, capsys):
    labels, model = write_labels(tmp_path / "upside-down.jsonl"), str(tmp_path / "model")
    assert run(["train", labels, "--output", model, "--window", "1"]) == 0
    out = capsys.readouterr().out
    assert "20 English sentences in 10 documents" in out
    assert "Cross-validated by document, in 5 folds" in out
    assert "With so few labels" in out
    assert run(["evaluate", labels, "--model", model, "--format", "json", "--jobs", "1"]) == 0
    assert json.loads(capsys.readouterr().out)["opinion"]["accuracy"] == 1


def test_no_model_is_written_if_a_line_is_bad(tmp_path, capsys):
    labels = write_labels(tmp_path / "labels.jsonl", last_label="opinion?")
    assert run(["train", labels, "--output", str(tmp_path / "model")]) == 1
    assert "line 10: unknown label" in capsys.readouterr().err
    assert not (tmp_path / "model").exists()
