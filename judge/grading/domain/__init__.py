"""Makes inputs from a problem's domain, and checks inputs against it.

`sampling.py` and `checking.py` are sent to the sandbox as text, because they run a problem's own
`domain.py` and the expressions in its `domain.toml`. So they import nothing of ours but
`own_code.py`, whose text is sent in place of that import.
"""
