"""`compare --tune`, its verdicts, and pooling the picks of eye tests."""

import csv
import io
import json

import pytest
from command_line import SAMPLE, fail, run, succeed

PICKS = "test,number,stage,left,right,pick,device\n"


def report(*arguments, **options):
    return json.loads(succeed("compare", "--json", *arguments, **options))


def picks(test, order=("fair", "spring", "string")):
    """A simulated judge, who meets every pair three times and never slips."""
    pairs = [(a, b) for i, a in enumerate(order) for b in order[i + 1 :]] * 3
    rows = [f"{a},{b},left" if n % 2 else f"{b},{a},right" for n, (a, b) in enumerate(pairs)]
    return PICKS + "".join(f"{test},{n},smoother,{row},mouse\n" for n, row in enumerate(rows))


def test_tuning_is_seeded_and_rows_keep_their_names():
    arguments = [SAMPLE, "--through", "slow", "--tune", "--algorithms", "string,simple"]
    first, again, other = (report(*arguments, *seed) for seed in ([], [], ["--seed", "2"]))
    string, simple = first["algorithms"]
    assert (string["algorithm"], simple["parameters"]) == ("string", {})
    assert string["parameters"]["length"] < 2
    assert string["error_interval"][0] < string["error"] < string["error_interval"][1]
    assert "Tuned equally" in first["verdict"]
    assert first["verdict"] == again["verdict"]
    assert simple["error"] != other["algorithms"][1]["error"]
    row = next(csv.DictReader(io.StringIO(succeed("compare", "--csv", *arguments).decode())))
    assert row["parameters"] == f"length={string['parameters']['length']}"
    assert [float(row["error_low"]), float(row["error_high"])] == string["error_interval"]


def test_the_verdict_says_who_was_not_tuned(tmp_path):
    arguments = [SAMPLE, "--through", "mouse", "--external", "same=cp {in} {out}"]
    arguments += ["--algorithms", "hermite,same"]
    assert report(*arguments)["verdict"].endswith("None was tuned for this ink.")
    tuned = report(*arguments, "--tune", "-o", tmp_path / "sheet.svg")
    assert tuned["verdict"].endswith("not tuned: same.")
    assert "Faithful or calm" in (tmp_path / "sheet.svg").read_text()


def test_with_no_true_path_the_calmest_within_the_distance_wins():
    arguments = [SAMPLE.parent / "rough.csv", "--algorithms", "simple,fair,string:length=30"]
    assert report(*arguments)["verdict"].startswith("fair is calmest within 1 px")
    assert report(*arguments, "--within", "0.1")["verdict"].startswith("Only simple is within 0.1")


def test_wrong_usage_names_the_cause():
    assert "too little ink" in fail(1, "compare", "-", "--tune", input=b"x,y\n1,1\n5,5\n")
    assert "--tune" in fail(2, "compare", SAMPLE, "--seed", "3")
    assert "whole number" in fail(2, "compare", SAMPLE, "--tune", "--seed", "1.5")
    assert "--through" in fail(2, "compare", SAMPLE, "--within", "2", "--through", "mouse")
    assert "picks" in fail(2, "compare", "-", "--tune", input=picks("a").encode())


def test_several_peoples_picks_give_one_ranking(tmp_path):
    for test in "abcd":
        (tmp_path / f"{test}.csv").write_text(picks(test))
    (tmp_path / "e.csv").write_text(picks("e", ("fair", "mine", "string")))
    pooled = report(tmp_path)
    assert (pooled["tests"], pooled["winner"]) == (5, "fair")
    first, *_, last = pooled["algorithms"]
    assert [first[key] for key in ("won", "same", "lost", "tests")] == [30, 0, 0, 5]
    assert last["algorithm"] == "string"
    assert succeed("compare", tmp_path).endswith(b"sure). 45 picks in 5 tests.\n")
    joined = b"".join(path.read_bytes() for path in sorted(tmp_path.iterdir()))
    assert report("-", input=joined) == pooled
    assert report(tmp_path, tmp_path / "a.csv") == pooled


def test_people_who_disagree_have_no_winner():
    divided = picks("a") + picks("b", ("spring", "fair", "string"))
    assert report("-", input=divided.encode())["winner"] is None


def test_picks_from_a_spreadsheet_count_the_same():
    clean = picks("a")
    saved = "My picks\n\n" + clean.replace(PICKS, PICKS.title()).replace(",", ";")
    windows = saved.replace("\n", "\r\n").encode("utf-16")
    assert report("-", input=windows) == report("-", input=clean.encode())


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,1,smoother,fair,spring,both,mouse", "line 2: the pick is 'both'"),
        ("a,1,smoother,=1+1,spring,left,mouse", "line 2: '=1+1' in the column left"),
        ("a,1,smoother,fair,fair,left,mouse", "line 2: both sides"),
        ("a,1,strength,fair,fair:steadiness=1,left,mouse", "no pick between two smoothers"),
    ],
)
def test_a_bad_pick_is_refused_with_its_line(row, cause):
    assert cause in fail(1, "compare", "-", input=(PICKS + row).encode())


def test_a_lost_column_is_named():
    table = b"stage,left,right\nsmoother,fair,spring\n"
    assert "no column pick" in fail(1, "compare", "-", input=table)


def test_picks_beside_ink_are_left_out_with_a_warning(tmp_path):
    (tmp_path / "picks.csv").write_text(picks("a"))
    result = run("compare", SAMPLE, tmp_path, "--algorithms", "simple")
    assert result.returncode == 0
    assert b"picks.csv: picks are pooled only without ink" in result.stderr
