"""`mljudge measure`."""

import json

from judge.cli.options import AsJson, File, ProblemOrFile, with_client
from judge.cli.solve import file_to_judge
from judge.client.base import Client
from judge.terminal.console import open_console, plain, say
from judge.terminal.measurement import in_cells, measurement_page


@with_client
def measure(
    first: ProblemOrFile, file: File = None, *, client: Client, as_json: AsJson = False
) -> int:
    problem, solution = file_to_judge(client, first, file).load(client)
    found = client.measure(problem, solution.code)
    if solution.is_from_notebook:
        found = in_cells(found, solution.code)
    if as_json:
        print(json.dumps(found.model_dump()), flush=True)
    else:
        say(plain(f"{problem.number}. {problem.title}\n", "bold"))
        open_console().print(measurement_page(found))
    return 0 if found.sizes else 1
