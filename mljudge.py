"""The judge from Python and notebooks.

>>> import mljudge
>>> result = mljudge.submit("softmax", softmax)
>>> result.verdict, result.diagnosis

In a notebook, `%load_ext mljudge` adds `%mljudge P` and `%%mljudge P`.
With MLJUDGE_SERVER and MLJUDGE_TOKEN set, all of these work on that site.
"""

from judge.errors import UserError
from judge.models.result import Verdict
from judge.notebook.api import Judge
from judge.notebook.explaining import Explanation
from judge.notebook.magic import load_ipython_extension
from judge.notebook.reading import Statement
from judge.notebook.report import Report
from judge.notebook.shared import (
    data,
    dismiss_practice,
    end_interview,
    explain,
    follow_plan,
    hint,
    hunt,
    interview,
    leave_plan,
    lesson,
    measure,
    plan,
    plans,
    practice,
    problems,
    progress,
    run,
    show,
    start_interview,
    submit,
    today,
    try_input,
)

__all__ = [
    "Explanation",
    "Judge",
    "Report",
    "Statement",
    "UserError",
    "Verdict",
    "data",
    "dismiss_practice",
    "end_interview",
    "explain",
    "follow_plan",
    "hint",
    "hunt",
    "interview",
    "leave_plan",
    "lesson",
    "load_ipython_extension",
    "measure",
    "plan",
    "plans",
    "practice",
    "problems",
    "progress",
    "run",
    "show",
    "start_interview",
    "submit",
    "today",
    "try_input",
]
