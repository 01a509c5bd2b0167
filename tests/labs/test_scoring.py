"""A lab's verdicts and advice, and what stays secret."""

import json
from pathlib import Path

import pytest
import sklearn.datasets

from judge.grading.grade import grade
from judge.grading.labs.data import split_of
from judge.model import digest
from judge.sandbox.base import Sandbox
from judge.store.submissions import result_from, result_json
from tests.labs.support import BEANS, BUNDLED, REGRESSION, RIGHT, SETTINGS, STARTER, lab_in, model

ON_HELD_OUT = "if len(X) == 8:\n    {}\nreturn (X[:, 0] > 5) * 1"
ANOMALIES = SETTINGS.replace('"accuracy"', '"ROC AUC"') + 'classes = ["dwarf", "long"]\n'
CLUSTERS = SETTINGS.replace('"accuracy"', '"adjusted Rand index"')
ADVISED = SETTINGS + '[advice]\nunderfits = """\nLook at\nthe length."""\n'


@pytest.fixture
def beans(tmp_path):
    return lab_in(tmp_path / "labs")


class Overheard(Sandbox):
    """The real sandbox, with all that is sent to its children."""

    def __init__(self, real):
        self.real, self.sent = real, []

    def take_child(self, runtime):
        child = self.real.take_child(runtime)
        send = child.send
        child.send = lambda data: (data and self.sent.append(json.loads(data)), send(data))
        return child

    def close(self):
        pass


def test_run_scores_the_validation_rows_and_submit_the_held_out_ones(sandbox, beans):
    code = model("return (X[:, 0] > 5) * (len(X) != 8)", "print(X.shape)")
    run, submit = (grade(sandbox, beans, code, hidden=hidden) for hidden in (False, True))
    assert (run.verdict, run.score, run.scorecard.reached, run.passed) == (
        "accepted",
        1,
        "strong",
        4,
    )
    assert (submit.verdict, submit.score, submit.passed) == ("wrong_answer", 0.5, 1)
    assert "0.5, which reaches the baseline bar. To pass takes 0.9 or more" in submit.message
    # The picture is of the validation rows, where it is always right.
    assert submit.scorecard.table.counts == [[6, 0], [0, 6]]
    assert submit.scorecard.output == "(20, 2)\n"
    assert result_from(result_json(submit)) == submit


def test_any_other_problem_has_no_score(submit):
    assert submit("def double(values): return values").model_dump()["score"] is None


@pytest.mark.parametrize("settings", [SETTINGS, CLUSTERS])
def test_a_child_is_sent_no_label_but_those_to_learn_from(sandbox, tmp_path, settings):
    lab, overheard = lab_in(tmp_path / "labs", settings), Overheard(sandbox)
    split = split_of(sandbox, lab)
    assert grade(overheard, lab, RIGHT, hidden=True).verdict == "accepted"
    _, fitting, last = overheard.sent
    labels = {"y": split.training.y, "dtype": "int64"} if settings == SETTINGS else {}
    batches = [split.validation.X, split.training.X[:10], split.training.X[10:]]
    assert fitting["cases"] == [[{"X": split.training.X, **labels, "batches": batches}]]
    assert (last["cases"], last["shown"]) == (
        [[{"batches": [split.held_out.X]}]],
        False,
    )
    serials = [row[1] for part in dict(split).values() for row in part.X]
    assert sorted(serials) == list(range(7000, 7040))


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("print(X); self.losses = list(X[:, 1])", "accepted"),
        ("raise ValueError(X.tolist())", "runtime_error"),
        ("__import__(f'x{X[0, 1]:.0f}')", "runtime_error"),
        ("return X[:, 1]", "wrong_answer"),
        ("return [str(X)] * 8", "wrong_answer"),
    ],
)
def test_nothing_is_shown_once_held_out_rows_are_in(sandbox, beans, statement, verdict):
    result = grade(sandbox, beans, model(ON_HELD_OUT.format(statement)), hidden=True)
    assert (result.verdict, result.line, result.scorecard.validation) == (verdict, None, 1)
    assert "70" not in result_json(result)


def test_the_data_cannot_be_read_from_the_sandbox(sandbox, tmp_path, data_dir):
    beans = lab_in(tmp_path / "labs", beans_csv=BEANS.replace("7000", "1"))  # Not yet in memory.
    split_of(sandbox, beans)
    bundled = Path(sklearn.datasets.__file__).parent / "data" / "iris.csv"
    files = [tmp_path / "labs/009-beans/beans.csv", bundled, *data_dir.rglob("*.json")]
    assert {"answers", "catalog"} <= {part for file in files for part in file.parts}
    attempt = f"""
        for path in {[str(file) for file in files if file.is_file()]}:
            try:
                open(path, "rb").read()
            except PermissionError:
                print("refused")
    """
    result = grade(sandbox, beans, model(fit=attempt), hidden=False)
    assert result.scorecard.output == "refused\n" * len(files)
    importing = model(fit="__import__('sk' + 'learn.datasets')")
    assert grade(sandbox, beans, importing, hidden=False).verdict == "rule_violation"


def test_a_rows_place_tells_nothing_without_all_the_labels(sandbox, beans, tmp_path):
    other = lab_in(tmp_path / "other", beans_csv=BEANS.replace("7039,long", "7039,dwarf"))
    assert split_of(sandbox, beans).training.X != split_of(sandbox, other).training.X


@pytest.mark.parametrize("library", ["numpy", "torch"])
def test_the_same_code_draws_the_same_numbers(sandbox, beans, library):
    top = f"import random, numpy as np, {library}; early = np.random.default_rng().random()"
    draws = "early, np.random.rand(), np.random.RandomState().rand(), random.Random().random()"
    draws += ", random.random()" + ", torch.rand(1).item()" * (library == "torch")
    code = model(fit=f"print({draws}, X.dtype, y.dtype)", top=top)
    first, second = (grade(sandbox, beans, code, hidden=True) for _ in range(2))
    assert (first, first.verdict) == (second, "accepted")
    *numbers, features, labels = first.scorecard.output.split()
    assert len(set(numbers)) == len(numbers)
    dtypes = {"numpy": ["float64", "int64"], "torch": ["torch.float32", "torch.int64"]}
    assert [features, labels] == dtypes[library]


@pytest.mark.parametrize(
    ("settings", "code", "said"),
    [
        (SETTINGS, STARTER, "This is the starter"),
        (SETTINGS, model("pass"), "predict returned None"),
        (SETTINGS, model("return X[:, :1] > 5"), "shape (12, 1). That is a column"),
        (SETTINGS, model("return X"), "take the argmax"),
        (SETTINGS, model("return np.zeros(20)"), "how many rows fit was given"),
        (SETTINGS, model("return X[:, 0] * np.nan"), "12 of the 12 predictions are NaN"),
        (SETTINGS, model("return X[:, 0] * 0 + 0.25"), "returned 0.25, but the classes are 0 to 1"),
        (SETTINGS, model("return np.sign(X[:, 0] - 5)"), "turn -1 back into 0"),
        (SETTINGS, model("return ['long'] * len(X)"), "by its number"),
        (
            SETTINGS,
            model("return np.ones(len(X))"),
            "gives the class long for every validation row",
        ),
        (SETTINGS, model("return X[:, 0] < 5"), "Check the sign"),
        (
            SETTINGS,
            model(
                "return [self.seen.get(n, n % 2) for n in X[:, 1]]",
                "self.seen = dict(zip(X[:, 1], y))",
            ),
            "It scores 1 on rows that it was trained on",
        ),
        (SETTINGS, model("return X[:, 1] % 2"), "It needs better features"),
        (SETTINGS, model("return X[:, 1] % 2", "self.losses = [9, 7, 5, 3]"), "still falling"),
        (SETTINGS, model("return X", "self.losses = [1, 9, np.inf]"), "rose from 1 to 9. Either"),
        (SETTINGS, model("return X", "self.losses = [9, 1, np.inf]"), "step 3. Look for the log"),
        (ADVISED, model("return X[:, 1] % 2"), "Look at the length."),
        (REGRESSION, model("return X[:, 0] * 2"), "too low on average"),
        (REGRESSION, model("return X[:, 0] * 1e200"), "infinite or enormous"),
        (ANOMALIES, model("return -X[:, 0]"), "negate a density"),
        (ANOMALIES, model("return X[:, 1] % 2"), "only two values"),
        (CLUSTERS, model("return X[:, 1] % 3"), "3 of your clusters, but there are 2"),
    ],
    ids=lambda value: value if " " in value and "\n" not in value else "",
)
def test_a_usual_fault_is_named(sandbox, tmp_path, settings, code, said):
    result = grade(sandbox, lab_in(tmp_path / "labs", settings), code, hidden=True)
    assert result.verdict == "wrong_answer"
    assert said in f"{result.message} {result.diagnosis}"


DESCENT = """
class HireRegressor:
    def fit(self, X, y):
        self.w, self.b, self.losses = 0 * X[0], 0, []
        for _ in range(500):
            error = self.predict(X) - y
            self.losses.append((error**2).mean())
            self.w, self.b = self.w - 0.02 * error @ X / len(y), self.b - 0.02 * error.mean()
    def predict(self, X):
        return X @ self.w + self.b
"""


@pytest.mark.parametrize(
    ("folder", "code", "said", "unsaid"),
    [
        ("174-bike-hire-lab", DESCENT, "wrong sign. Scale the columns", "log of 0"),
        ("171-tumour-lab", "unscaled-means.py", "run from 0.00278 to 584", "richer"),
        ("172-diabetes-lab", "nearest-patient.py", "so it overfits", "sooner"),
        ("176-clustering-lab", "standardised-k-means.py", "see past size", "Scale the"),
        ("180-optimiser-lab", "one-rate.py", "One learning rate", "richer"),
    ],
    ids=["descent", "means", "neighbour", "scaled already", "optimiser"],
)
def test_advice_fits_the_model(sandbox, catalog, shared_caches, folder, code, said, unsaid):
    if code.endswith(".py"):
        code = (BUNDLED / folder / "solutions/wrong" / code).read_text()
    diagnosis = grade(sandbox, catalog.find(folder[4:]), code, hidden=True).diagnosis
    assert said in diagnosis
    assert unsaid not in diagnosis


def test_an_optimisers_own_names_and_seeds_leave_the_training_alone(
    sandbox, catalog, shared_caches
):
    lab = catalog.find("optimiser-lab")
    careless = f"{lab.reference}\nSTEPS = 5000\nclass Trainer: pass\nnp.random.seed(7)\n"
    usual, other = (grade(sandbox, lab, code, hidden=False) for code in (lab.reference, careless))
    assert usual == other
    assert "predict" not in lab.statement


def optimiser(step):
    start = "import time\nclass OwnOptimiser:\n    def __init__(self, steps): print(steps)\n"
    return f"{start}    def step(self, weights, gradient):\n        {step}\n"


@pytest.mark.parametrize(
    ("step", "verdict", "line", "said"),
    [
        ("weights -= gradient", "runtime_error", None, "must return the new weights"),
        ("return 1 / 0", "runtime_error", 5, "ZeroDivisionError"),
        ("print('x' * 99); return weights / 0", "wrong_answer", None, "NaN"),
        ("sum(range(10**6)); return weights", "time_limit", None, "the 0.7 s allowed"),
        ("time.sleep(60)", "time_limit", None, "the 0.7 s allowed"),
    ],
)
def test_a_fault_in_a_step_keeps_its_line_and_prints(
    sandbox, catalog, shared_caches, step, verdict, line, said
):
    lab = catalog.find("optimiser-lab")
    if verdict == "time_limit":
        lab = lab.model_copy(update={"time_limit": 0.7})
    result = grade(sandbox, lab, optimiser(step), hidden=False)
    assert (result.verdict, result.line) == (verdict, line)
    assert said in result.message
    assert result.scorecard.output.startswith("600\n")
    assert len(result.scorecard.output) < 8100


def test_a_long_learning_curve_starts_at_the_first_step(sandbox, beans):
    code = model(fit="self.losses = list(range(600, 0, -1))")
    (curve,) = grade(sandbox, beans, code, hidden=False).scorecard.charts
    assert curve.points[:4] == [(1, 600), (2, 599), (4, 597.5), (8, 594.5)]
    assert (curve.points[-1], curve.has_log_y) == ((600, 2.5), True)
    assert curve.title == "Learning curve, averaged over up to 6 steps"


def test_a_refused_import_names_each_library_once(sandbox, beans):
    code = model(fit="sklearn.svm", top="import sklearn")
    result = grade(sandbox, beans, code, hidden=False)
    assert result.message.endswith("with the standard library and NumPy.")


def test_an_error_or_the_time_limit_keeps_the_prints(sandbox, beans):
    result = grade(sandbox, beans, model(fit="print('begun')\n1 / 0"), hidden=True)
    assert (result.verdict, result.line, result.score) == ("runtime_error", 5, None)
    assert result.scorecard.output == "begun\n"
    hurried = beans.model_copy(update={"time_limit": 0.1})
    result = grade(sandbox, hurried, model(fit="print('begun')\nwhile True: pass"), hidden=True)
    assert (result.verdict, result.scorecard.output) == ("time_limit", "begun\n")
    assert result.message == "Fitting and predicting took more than the 0.1 s allowed."


ROWS = {
    "tumour-lab": "450384d059db838e",
    "diabetes-lab": "5b8f48157dcb454d",
    "digits-lab": "5d1deafec7b93316",
    "bike-hire-lab": "f5885f5e007710e0",
    "fraud-lab": "d299b52a8aa112bf",
    "clustering-lab": "47eda2c965f62b51",
    "anomaly-lab": "0016706db5ab08ea",
    "review-lab": "b9ace1b0202c2caf",
    "network-lab": "0cd18844929d9227",
    "optimiser-lab": "e68987fa806adbfb",
}


@pytest.mark.parametrize("slug", ROWS)
def test_a_bundled_lab_has_the_same_rows_everywhere(sandbox, catalog, shared_caches, slug):
    split = split_of(sandbox, catalog.find(slug))
    assert digest(json.dumps(split.model_dump())) == ROWS[slug]
