BEGIN TRANSACTION;
CREATE TABLE accounts (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	full_name VARCHAR NOT NULL, 
	password_hash VARCHAR NOT NULL, 
	is_instructor BOOLEAN NOT NULL, 
	on_leaderboard BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT accounts_name UNIQUE (name), 
	FOREIGN KEY(id) REFERENCES owners (id) ON DELETE CASCADE
);
INSERT INTO "accounts" VALUES('account-f6b6d2e59bd6b5244294d5052fd9556f','ada','','$argon2id$v=19$m=19456,t=2,p=1$vWY9FP1WAik2/Jmzy/gxTg$wxDUAFYv46lFRDa+nUEwS4dVlkGgCetb3xKmeQIXIs0',1,0);
INSERT INTO "accounts" VALUES('account-a47dd336f99c71a21fef0fdebe10145c','ann','Ann 🙂','$argon2id$v=19$m=19456,t=2,p=1$KMcS9sIaD87REKTAdV3lLg$pDE6kjlIOmFabwgw8NrODkwVIW71lbXQ8h+CdGLJnD4',0,1);
INSERT INTO "accounts" VALUES('account-3a0e25bad8a9788d124dea60a52d5c76','bob','=bob, "b"','$argon2id$v=19$m=19456,t=2,p=1$8nhyOfga7fsyk3KwupP4XA$5ZnBPNgd6gSD9h7eWn5YjWMZbhomWd95u6wJVrCqKnI',0,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE assigned_problems (
	assignment INTEGER NOT NULL, 
	problem VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	PRIMARY KEY (assignment, problem), 
	FOREIGN KEY(assignment) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "assigned_problems" VALUES(1,'course:totals',0);
INSERT INTO "assigned_problems" VALUES(1,'course:mean-absolute-error',1);
INSERT INTO "assigned_problems" VALUES(2,'course:centre',0);
CREATE TABLE assignments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	title VARCHAR NOT NULL, 
	opens_at DATETIME NOT NULL, 
	due_at DATETIME NOT NULL, 
	max_attempts INTEGER
);
INSERT INTO "assignments" VALUES(1,'Week 1','2025-11-28 23:33:51.541152','2025-11-29 01:33:51.541198',3);
INSERT INTO "assignments" VALUES(2,'Open for good 🙂','2025-11-28 23:33:51.541152','2099-01-01 00:00:00.000000',2);
CREATE TABLE credentials (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	account VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	label VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT credentials_digest UNIQUE (digest), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "credentials" VALUES(1,'account-f6b6d2e59bd6b5244294d5052fd9556f','session','207528693e8283abd516535d150ef1613dd28993f6a6107bfa97288c72884bcd','A browser','2025-11-29 00:33:50.088658');
INSERT INTO "credentials" VALUES(2,'account-a47dd336f99c71a21fef0fdebe10145c','session','5a12bf93ea88efb3ca4a9888a8a0f23b0a1428c68bd0f82b23eb00e8729caa77','A browser','2025-11-29 00:33:50.273188');
INSERT INTO "credentials" VALUES(3,'account-3a0e25bad8a9788d124dea60a52d5c76','session','5a6564b6c700bcc8716bd373d7a0cad38b47b29a94ae3cf53908f5d17b939190','A browser','2025-11-29 00:33:50.437862');
INSERT INTO "credentials" VALUES(4,'account-3a0e25bad8a9788d124dea60a52d5c76','token','7c38fe67db96551ab7c1f5823714a6cf917e0c3ca1a6c668d5879283793bf447','script','2025-11-29 00:33:50.517325');
CREATE TABLE drafts (
	owner VARCHAR NOT NULL, 
	problem VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	saved_at DATETIME NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (owner, problem), 
	FOREIGN KEY(owner) REFERENCES owners (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('local','course:mean-absolute-error',1,'2025-11-28 00:33:36.062592','# Café 🙂 ''quoted'' \ 100% :name $1'||char(13)||'
'||char(0)||'half');
INSERT INTO "drafts" VALUES('guest-bc223472f7deacf7d6c64303e5c222ff','course:unit-vectors',1,'2025-11-29 00:33:50.605622','# 🙂 a guest''s');
INSERT INTO "drafts" VALUES('account-a47dd336f99c71a21fef0fdebe10145c','course:centre',2,'2025-11-29 00:33:55.176937','# Café 🙂 ''quoted'' \ 100% :name $1'||char(13)||'
'||char(0)||'');
CREATE TABLE help_taken (
	owner VARCHAR NOT NULL, 
	problem VARCHAR NOT NULL, 
	hints INTEGER NOT NULL, 
	revealed_at DATETIME, 
	PRIMARY KEY (owner, problem), 
	FOREIGN KEY(owner) REFERENCES owners (id) ON DELETE CASCADE
);
INSERT INTO "help_taken" VALUES('local','course:mean-absolute-error',1,'2025-11-27 00:33:29.066995');
INSERT INTO "help_taken" VALUES('guest-bc223472f7deacf7d6c64303e5c222ff','course:mean-absolute-error',1,NULL);
INSERT INTO "help_taken" VALUES('account-a47dd336f99c71a21fef0fdebe10145c','course:mean-absolute-error',2,'2025-11-29 00:33:50.703592');
CREATE TABLE owners (
	id VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "owners" VALUES('local','2025-11-27 00:33:10.644652');
INSERT INTO "owners" VALUES('account-f6b6d2e59bd6b5244294d5052fd9556f','2025-11-29 00:33:42.582226');
INSERT INTO "owners" VALUES('account-a47dd336f99c71a21fef0fdebe10145c','2025-11-29 00:33:50.268183');
INSERT INTO "owners" VALUES('account-3a0e25bad8a9788d124dea60a52d5c76','2025-11-29 00:33:50.433948');
INSERT INTO "owners" VALUES('guest-bc223472f7deacf7d6c64303e5c222ff','2025-11-29 00:33:50.540819');
CREATE TABLE password_tries (
	"key" VARCHAR NOT NULL, 
	tries INTEGER NOT NULL, 
	since DATETIME NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE submissions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	owner VARCHAR NOT NULL, 
	problem VARCHAR NOT NULL, 
	content_hash VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	retry_key VARCHAR, 
	imported BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	verdict VARCHAR, 
	passed INTEGER, 
	total INTEGER, 
	code TEXT NOT NULL, 
	CONSTRAINT submissions_retry_key UNIQUE (owner, retry_key), 
	FOREIGN KEY(owner) REFERENCES owners (id) ON DELETE CASCADE
);
INSERT INTO "submissions" VALUES(1,'local','course:mean-absolute-error','2e0bb5e8fc34d13f','submit',NULL,0,'2025-11-27 00:33:10.644652','wrong_answer',5,17,'def mean_absolute_error(actual: list[float], predicted: list[float]) -> float:
    """Return the average size of the misses."""
    misses = [y - guess for y, guess in zip(actual, predicted, strict=True)]
    return sum(misses) / len(misses)
');
INSERT INTO "submissions" VALUES(2,'local','course:totals','e173f4469753ef84','submit',NULL,0,'2025-11-27 00:33:17.970011','accepted',5,5,'# Café 🙂 ''quoted'' \ 100% :name $1
def totals(labels: list[int], values: list[float]) -> dict[int, float]:
    """Return the sum for each label."""
    sums = dict.fromkeys(labels, 0.0)
    for label, value in zip(labels, values, strict=True):
        sums[label] += value
    return sums
');
INSERT INTO "submissions" VALUES(3,'local','course:totals','e173f4469753ef84','submit',NULL,0,'2025-11-28 00:33:35.901870','syntax_error',0,5,'x = 1'||char(0)||' # 🙂');
INSERT INTO "submissions" VALUES(4,'local','course:totals','e173f4469753ef84','submit',NULL,0,'2025-11-28 00:33:35.962076','wrong_answer',0,5,'def totals(labels, values):
    print("🙂\0")
    return "\udc00"
');
INSERT INTO "submissions" VALUES(5,'guest-bc223472f7deacf7d6c64303e5c222ff','course:unit-vectors','db0017032979245b','submit',NULL,0,'2025-11-29 00:33:50.540819','accepted',1,1,'# Café 🙂 ''quoted'' \ 100% :name $1
import math


def unit_vectors(rows: list[list[float]]) -> tuple[list[list[float]], int]:
    return [[x / math.hypot(*row) for x in row] for row in rows], len(rows)
');
INSERT INTO "submissions" VALUES(6,'account-a47dd336f99c71a21fef0fdebe10145c','course:totals','af18d7853839a826','submit',NULL,0,'2025-11-29 00:33:50.775105','wrong_answer',2,5,'def totals(labels: list[int], values: list[float]) -> dict[int, float]:
    """Return the sum for each label."""
    sums = dict.fromkeys(labels, 0.0)
    for label, value in zip(labels, values, strict=True):
        sums[label] += min(value, 1e100)
    return sums
');
INSERT INTO "submissions" VALUES(7,'account-a47dd336f99c71a21fef0fdebe10145c','course:mean-absolute-error','2e0bb5e8fc34d13f','submit',NULL,0,'2025-11-29 00:33:50.807241','wrong_answer',5,17,'def mean_absolute_error(actual: list[float], predicted: list[float]) -> float:
    """Return the average size of the misses."""
    misses = [y - guess for y, guess in zip(actual, predicted, strict=True)]
    return sum(misses) / len(misses)
');
INSERT INTO "submissions" VALUES(8,'account-a47dd336f99c71a21fef0fdebe10145c','course:totals','e173f4469753ef84','submit','first-try',0,'2025-11-29 00:33:55.092005','accepted',5,5,'# Café 🙂 ''quoted'' \ 100% :name $1
def totals(labels: list[int], values: list[float]) -> dict[int, float]:
    """Return the sum for each label."""
    sums = dict.fromkeys(labels, 0.0)
    for label, value in zip(labels, values, strict=True):
        sums[label] += value
    return sums
');
INSERT INTO "submissions" VALUES(9,'account-a47dd336f99c71a21fef0fdebe10145c','course:centre','71dc9147c254aaa9','submit',NULL,0,'2025-11-29 00:33:55.119513','syntax_error',0,2,'x = 1'||char(0)||' # 🙂');
INSERT INTO "submissions" VALUES(10,'account-a47dd336f99c71a21fef0fdebe10145c','course:centre','71dc9147c254aaa9','submit',NULL,0,'2025-11-29 00:33:55.142586','runtime_error',0,2,'import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class Centre:
    def __init__(self, scale: float) -> None:
        raise ValueError(''🙂\0'')
        self.mean: Array = np.zeros(0)

    def fit(self, X: Array) -> None:
        """Set `mean`."""
        self.mean = self._column_means(X)

    def transform(self, X: Array) -> Array:
        """Return the centred rows, times `scale`."""
        return (X - self.mean) * self.scale

    def _column_means(self, X: Array) -> Array:
        return X.mean(axis=0)


def undo(moved: Array, mean: Array) -> Array:
    """Add the mean back."""
    return moved + mean
');
INSERT INTO "submissions" VALUES(11,'account-3a0e25bad8a9788d124dea60a52d5c76','course:mean-absolute-error','2e0bb5e8fc34d13f','submit',NULL,0,'2025-11-29 00:33:55.187623','rule_violation',0,17,'from statistics import fmean
def mean_absolute_error(actual: list[float], predicted: list[float]) -> float:
    """Return the average size of the misses."""
    misses = [abs(y - guess) for y, guess in zip(actual, predicted, strict=True)]
    return fmean(misses)
');
INSERT INTO "submissions" VALUES(12,'account-3a0e25bad8a9788d124dea60a52d5c76','course:totals','e173f4469753ef84','submit',NULL,1,'2025-11-27 00:33:17.970011','accepted',5,5,'# Café 🙂 ''quoted'' \ 100% :name $1
def totals(labels: list[int], values: list[float]) -> dict[int, float]:
    """Return the sum for each label."""
    sums = dict.fromkeys(labels, 0.0)
    for label, value in zip(labels, values, strict=True):
        sums[label] += value
    return sums
');
INSERT INTO "submissions" VALUES(13,'account-3a0e25bad8a9788d124dea60a52d5c76','course:totals','e173f4469753ef84','submit',NULL,0,'2025-11-30 00:34:00.198572','accepted',5,5,'def totals(labels: list[int], values: list[float]) -> dict[int, float]:
    """Return the sum for each label."""
    sums = dict.fromkeys(labels, 0.0)
    for label, value in zip(labels, values, strict=True):
        sums[label] += value
    return sums
');
INSERT INTO "submissions" VALUES(14,'account-a47dd336f99c71a21fef0fdebe10145c','course:totals','e173f4469753ef84','run',NULL,0,'2025-11-30 00:34:00.277732','accepted',1,1,'def totals(labels: list[int], values: list[float]) -> dict[int, float]:
    """Return the sum for each label."""
    sums = dict.fromkeys(labels, 0.0)
    for label, value in zip(labels, values, strict=True):
        sums[label] += value
    return sums
');
INSERT INTO "submissions" VALUES(15,'account-3a0e25bad8a9788d124dea60a52d5c76','course:centre','71dc9147c254aaa9','submit',NULL,0,'2025-11-30 00:34:00.365746',NULL,NULL,NULL,'import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class Centre:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.mean: Array = np.zeros(0)

    def fit(self, X: Array) -> None:
        """Set `mean`."""
        self.mean = self._column_means(X)

    def transform(self, X: Array) -> Array:
        """Return the centred rows, times `scale`."""
        return (X - self.mean) * self.scale

    def _column_means(self, X: Array) -> Array:
        return X.mean(axis=0)


def undo(moved: Array, mean: Array) -> Array:
    """Add the mean back."""
    return moved + mean
');
CREATE TABLE verdicts (
	id INTEGER NOT NULL, 
	submission INTEGER NOT NULL, 
	content_hash VARCHAR NOT NULL, 
	verdict VARCHAR NOT NULL, 
	judged_at DATETIME NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(submission) REFERENCES submissions (id) ON DELETE CASCADE
);
INSERT INTO "verdicts" VALUES(1,1,'2e0bb5e8fc34d13f','wrong_answer','2025-11-27 00:33:10.797577','{"verdict": "wrong_answer", "passed": 5, "total": 17, "cases": [{"name": "Misses in both directions", "hidden": false, "outcome": "wrong_answer", "trial": {"outcome": "wrong_answer", "args": [[1, 2, 3], [2, 2, 1]], "args_text": {"actual": "[1, 2, 3]", "predicted": "[2, 2, 1]"}, "snippet": null, "expected": 1.0, "expected_text": "1.0", "got": 0.3333333333333333, "got_text": "0.3333333333333333", "message": "Expected 1.0, but got 0.3333333333333333.", "differences": [[]], "output": "", "traceback": []}}, {"name": "A fractional answer", "hidden": false, "outcome": "wrong_answer", "trial": {"outcome": "wrong_answer", "args": [[0, 4], [0.5, 2]], "args_text": {"actual": "[0, 4]", "predicted": "[0.5, 2]"}, "snippet": null, "expected": 1.25, "expected_text": "1.25", "got": 0.75, "got_text": "0.75", "message": "Expected 1.25, but got 0.75.", "differences": [[]], "output": "", "traceback": []}}, {"name": "One prediction, too high", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "One prediction, too low", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Perfect predictions", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Misses that would cancel", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Every prediction too high", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Every prediction too low", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Negative values", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Opposite signs", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Only the first is wrong", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Only the last is wrong", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "One wild miss", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Tiny misses", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "The ends of the range", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Repeated pairs", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "The right values in the wrong order", "hidden": true, "outcome": "wrong_answer", "trial": null}], "message": "Expected 1.0, but got 0.3333333333333333.", "line": null, "traceback": [], "diagnosis": "These are the values you get without the absolute value, so that misses cancel each other.", "counterexample": null}');
INSERT INTO "verdicts" VALUES(2,2,'e173f4469753ef84','accepted','2025-11-27 00:33:18.041140','{"verdict": "accepted", "passed": 5, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(3,3,'e173f4469753ef84','syntax_error','2025-11-28 00:33:35.927126','{"verdict": "syntax_error", "passed": 0, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "skipped", "trial": null}, {"name": "A huge value", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "skipped", "trial": null}], "message": "SyntaxError: source code string cannot contain null bytes", "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(4,4,'e173f4469753ef84','wrong_answer','2025-11-28 00:33:35.990267','{"verdict": "wrong_answer", "passed": 0, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "wrong_answer", "trial": {"outcome": "wrong_answer", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": "?", "got_text": "''?''", "message": "Expected a dict, but got the string ''?''.", "differences": [[]], "output": "\ud83d\ude42\u0000\n", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "wrong_answer", "trial": null}], "message": "Expected a dict, but got the string ''?''.", "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(5,5,'db0017032979245b','accepted','2025-11-29 00:33:50.563223','{"verdict": "accepted", "passed": 1, "total": 1, "cases": [{"name": "Two rows", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[[3, 4], [0, 2]]], "args_text": {"rows": "[[3, 4], [0, 2]]"}, "snippet": null, "expected": [[[0.6, 0.8], [0, 1]], 2], "expected_text": "[[[0.6, 0.8], [0, 1]], 2]", "got": [[[0.6, 0.8], [0.0, 1.0]], 2], "got_text": "[[[0.6, 0.8], [0.0, 1.0]], 2]", "message": null, "differences": [], "output": "", "traceback": []}}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(6,6,'af18d7853839a826','accepted','2025-11-29 00:33:50.784600','{"verdict": "accepted", "passed": 2, "total": 2, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(7,7,'2e0bb5e8fc34d13f','wrong_answer','2025-11-29 00:33:50.853324','{"verdict": "wrong_answer", "passed": 5, "total": 17, "cases": [{"name": "Misses in both directions", "hidden": false, "outcome": "wrong_answer", "trial": {"outcome": "wrong_answer", "args": [[1, 2, 3], [2, 2, 1]], "args_text": {"actual": "[1, 2, 3]", "predicted": "[2, 2, 1]"}, "snippet": null, "expected": 1.0, "expected_text": "1.0", "got": 0.3333333333333333, "got_text": "0.3333333333333333", "message": "Expected 1.0, but got 0.3333333333333333.", "differences": [[]], "output": "", "traceback": []}}, {"name": "A fractional answer", "hidden": false, "outcome": "wrong_answer", "trial": {"outcome": "wrong_answer", "args": [[0, 4], [0.5, 2]], "args_text": {"actual": "[0, 4]", "predicted": "[0.5, 2]"}, "snippet": null, "expected": 1.25, "expected_text": "1.25", "got": 0.75, "got_text": "0.75", "message": "Expected 1.25, but got 0.75.", "differences": [[]], "output": "", "traceback": []}}, {"name": "One prediction, too high", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "One prediction, too low", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Perfect predictions", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Misses that would cancel", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Every prediction too high", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Every prediction too low", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Negative values", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Opposite signs", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Only the first is wrong", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Only the last is wrong", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "One wild miss", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Tiny misses", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "The ends of the range", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Repeated pairs", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "The right values in the wrong order", "hidden": true, "outcome": "wrong_answer", "trial": null}], "message": "Expected 1.0, but got 0.3333333333333333.", "line": null, "traceback": [], "diagnosis": "These are the values you get without the absolute value, so that misses cancel each other.", "counterexample": null}');
INSERT INTO "verdicts" VALUES(8,6,'e173f4469753ef84','wrong_answer','2025-11-29 00:33:52.643366','{"verdict": "wrong_answer", "passed": 2, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "wrong_answer", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "wrong_answer", "trial": null}], "message": "Your code gave a wrong answer on the hidden case \"A huge value\".", "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(9,8,'e173f4469753ef84','accepted','2025-11-29 00:33:55.097976','{"verdict": "accepted", "passed": 5, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(10,9,'71dc9147c254aaa9','syntax_error','2025-11-29 00:33:55.131632','{"verdict": "syntax_error", "passed": 0, "total": 2, "cases": [{"name": "Two rows", "hidden": false, "outcome": "skipped", "trial": null}, {"name": "One row", "hidden": true, "outcome": "skipped", "trial": null}], "message": "SyntaxError: source code string cannot contain null bytes", "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(11,10,'71dc9147c254aaa9','runtime_error','2025-11-29 00:33:55.155320','{"verdict": "runtime_error", "passed": 0, "total": 2, "cases": [{"name": "Two rows", "hidden": false, "outcome": "runtime_error", "trial": {"outcome": "runtime_error", "args": [2, [[1, 2], [3, 6]], [[0, 0]]], "args_text": {"scale": "2", "X": "[[1, 2], [3, 6]]", "X_new": "[[0, 0]]"}, "snippet": null, "expected": {"mean": [2, 4], "moved": [[-4, -8]], "back": [[-2, -4]]}, "expected_text": "{''mean'': [2, 4], ''moved'': [[-4, -8]], ''back'': [[-2, -4]]}", "got": null, "got_text": null, "message": "ValueError: \ud83d\ude42\u0000\nThis happened in the step: model = Centre(scale)", "differences": [], "output": "", "traceback": [{"line": 9, "function": "__init__", "text": "raise ValueError(''\ud83d\ude42\\0'')", "repeats": 1}]}}, {"name": "One row", "hidden": true, "outcome": "runtime_error", "trial": null}], "message": "ValueError: \ud83d\ude42\u0000\nThis happened in the step: model = Centre(scale)", "line": 9, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(12,11,'2e0bb5e8fc34d13f','rule_violation','2025-11-29 00:33:55.234523','{"verdict": "rule_violation", "passed": 0, "total": 17, "cases": [{"name": "Misses in both directions", "hidden": false, "outcome": "skipped", "trial": null}, {"name": "A fractional answer", "hidden": false, "outcome": "skipped", "trial": null}, {"name": "One prediction, too high", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "One prediction, too low", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Perfect predictions", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Misses that would cancel", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Every prediction too high", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Every prediction too low", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Negative values", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Opposite signs", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Only the first is wrong", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Only the last is wrong", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "One wild miss", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Tiny misses", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "The ends of the range", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "Repeated pairs", "hidden": true, "outcome": "skipped", "trial": null}, {"name": "The right values in the wrong order", "hidden": true, "outcome": "skipped", "trial": null}], "message": "statistics.fmean would do this exercise for you. Write that step yourself.", "line": 1, "traceback": [{"line": 1, "function": "<module>", "text": "from statistics import fmean", "repeats": 1}], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(13,12,'e173f4469753ef84','accepted','2025-11-27 00:33:17.970011','{"verdict": "accepted", "passed": 5, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(14,13,'e173f4469753ef84','accepted','2025-11-30 00:34:00.244381','{"verdict": "accepted", "passed": 5, "total": 5, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}, {"name": "A huge value", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Not finite", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Tenths", "hidden": true, "outcome": "accepted", "trial": null}, {"name": "Values that cancel", "hidden": true, "outcome": "accepted", "trial": null}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
INSERT INTO "verdicts" VALUES(15,14,'e173f4469753ef84','accepted','2025-11-30 00:34:00.288648','{"verdict": "accepted", "passed": 1, "total": 1, "cases": [{"name": "Two labels", "hidden": false, "outcome": "accepted", "trial": {"outcome": "accepted", "args": [[0, 1, 0], [1, 2, 3]], "args_text": {"labels": "[0, 1, 0]", "values": "[1, 2, 3]"}, "snippet": null, "expected": {"0": 4, "1": 2}, "expected_text": "{0: 4, 1: 2}", "got": {"0": 4.0, "1": 2.0}, "got_text": "{0: 4.0, 1: 2.0}", "message": null, "differences": [], "output": "", "traceback": []}}], "message": null, "line": null, "traceback": [], "diagnosis": null, "counterexample": null}');
CREATE INDEX submissions_by_time ON submissions (owner, kind, created_at);
CREATE INDEX submissions_by_problem ON submissions (owner, kind, problem, created_at, verdict);
CREATE INDEX submissions_unjudged ON submissions (id) WHERE verdict IS NULL;
CREATE INDEX verdicts_by_submission ON verdicts (submission);
CREATE INDEX credentials_by_account ON credentials (account);
CREATE INDEX password_tries_by_time ON password_tries (since);
CREATE INDEX assigned_problems_by_problem ON assigned_problems (problem);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('submissions',15);
INSERT INTO "sqlite_sequence" VALUES('credentials',4);
INSERT INTO "sqlite_sequence" VALUES('assignments',2);
COMMIT;
