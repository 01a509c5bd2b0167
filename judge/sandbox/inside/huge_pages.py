"""Makes a fork cheap. Under load, starting and ending a child costs more than most solutions do."""

import ctypes
from pathlib import Path

_HUGE_PAGE = 2 * 2**20
_MADV_COLLAPSE = 25

_libc = ctypes.CDLL(None)


def use_huge_pages() -> None:
    """Each is mapped into a child, and out of it, in one step. A kernel may refuse: no harm."""
    for line in Path("/proc/self/maps").read_bytes().splitlines():
        addresses, access, _, _, inode, *_ = line.split()
        if access == b"rw-p" and inode == b"0":
            start, end = (int(each, 16) for each in addresses.split(b"-"))
            for page in range(start + -start % _HUGE_PAGE, end - _HUGE_PAGE + 1, _HUGE_PAGE):
                _libc.madvise(ctypes.c_void_p(page), ctypes.c_size_t(_HUGE_PAGE), _MADV_COLLAPSE)
