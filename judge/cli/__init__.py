"""The `mljudge` command.

Every call imports every module that defines commands, so those import nothing heavy at the top.
"""
