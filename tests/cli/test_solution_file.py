from pathlib import Path

import pytest

from judge.cli.solution_file import identify
from judge.client.local import LocalClient
from judge.errors import UserError

pytestmark = pytest.mark.usefixtures("warm_data_dir")

SIGMOID = "def sigmoid(z): return z\n"


def slug_of(code):
    with LocalClient([]) as client:
        return identify(client, code, Path("mine.py")).slug


@pytest.mark.parametrize(
    "code",
    [
        "# mljudge: softmax\n" + SIGMOID,
        "def softmax(z): return softmax(z)",
        SIGMOID + "def softmax(z): return list(map(sigmoid, z))",
        SIGMOID + "def step(z): return sigmoid(z)\ndef softmax(z): return step(z)",
        SIGMOID + "squash = np.vectorize(sigmoid)\ndef softmax(z): return squash(z)",
        "def softmax(z): pass\ndef main(): softmax([1])\nif __name__ == '__main__': main()",
        f"# mljudge: sigmoid\n{SIGMOID}# mljudge: softmax\ndef softmax(z): return sigmoid(z)",
        "def softmax(z:\n",
        "def softmax(z): pass\n\0",
        "def softmax(z): return " + "(" * 50_000,
        "def softmax(z): return " + "1+" * 100_000 + "1",
        "def softmax(z): return " + "-" * 200_000 + "1",
        "def softmax(z): return " + "9" * 100_000,
    ],
    ids=range(13),
)
def test_the_file_tells_its_problem(code):
    assert slug_of(code) == "softmax"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (SIGMOID + "def softmax(z): return z", "could solve any of sigmoid, softmax"),
        (SIGMOID + "def softmax(z):\n sigmoid = 1\n return sigmoid", "could solve any of"),
        ("def sigmoid(z): softmax(z)\ndef softmax(z): sigmoid(z)", "could solve any of"),
        ("def soft_max(z): pass", "defines no problem's function"),
        ("", "defines no problem's function"),
        ("# mljudge: sofmax\n", "header of mine.py is wrong.*Did you mean softmax"),
    ],
)
def test_a_doubtful_file_is_never_guessed_at(code, message):
    with pytest.raises(UserError, match=message):
        slug_of(code)
