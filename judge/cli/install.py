"""`mljudge install-torch`."""

from judge.errors import UserError
from judge.install_torch import install
from judge.terminal.console import say


def install_torch() -> None:
    say("Installing PyTorch's CPU build: a download of about 200 MB.")
    if not install():
        raise UserError("PyTorch could not be installed. The lines above say why.")
    say("PyTorch is installed. Code that imports torch is now judged with it.")
