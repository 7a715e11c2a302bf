import pytest


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_tuning_set_equals_the_committed_one(skd, tuning_set, tmp_path):
    skd("generate", "tuning-set", "--output", tmp_path / "new folder")
    assert len(contents(tuning_set)) == 96
    assert contents(tmp_path / "new folder") == contents(tuning_set)


def test_a_different_file_stops_all_writing_unless_forced(skd, tmp_path):
    (tmp_path / "MST08.txt").write_text("mine")
    call = ("generate", "tuning-set", "--customers", 5, "--output", tmp_path)
    assert "MST08.txt exists and differs" in skd(*call, code=5).stderr
    assert contents(tmp_path) == {"MST08.txt": b"mine"}
    skd(*call, "--force")
    skd(*call)
    skd(*call, "--seed", 2, code=5)
    assert (tmp_path / "MST08.txt").read_text().startswith("MST08")


def test_one_instance_goes_to_a_file_or_to_stdout_and_can_be_solved(skd, tmp_path):
    call = ("generate", "vrptw", "--customers", 20, "--layout", "mixed", "--windows", "tight")
    skd(*call, "--output", tmp_path / "one.txt")
    assert skd(*call).stdout == (tmp_path / "one.txt").read_text()
    assert skd(*call).stdout.startswith("MLT\n")
    assert float(skd("solve", tmp_path / "one.txt", "--iterations", 2).stdout) < 0


def test_every_choice_changes_the_instance(skd):
    choices = [
        "--seed=2", "--layout=clustered", "--layout=mixed", "--depot=centre", "--depot=random", "--horizon=small",
        "--windows=tight", "--demands=large", "--demands=small", "--services=long", "--services=short",
    ]  # fmt: skip
    texts = {skd("generate", "vrptw", "--name=A", *choice).stdout for choice in [[], *([one] for one in choices)]}
    assert len(texts) == len(choices) + 1


@pytest.mark.parametrize(
    "flag, message",
    [("--customers=0", "from 1 to 20000"), ("--layout=clusterd", "did you mean clustered"), ("--name=a b", "one word")],
)
def test_a_bad_choice_is_explained(skd, flag, message):
    assert message in skd("generate", "vrptw", flag, code=2).stderr
