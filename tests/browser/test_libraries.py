"""The editor's choice of library."""

from playwright.sync_api import expect

IN_TORCH = "import torch\ndef double(values): return 2 * torch.tensor(values)"


def test_switching_keeps_a_draft_for_each_library(small):
    def choose(library):
        (link := small.page.get_by_role("link", name=library, exact=True)).click()
        expect(link).to_have_attribute("aria-current", "true")

    small.write("# in NumPy")
    choose("PyTorch")
    expect(small.page.locator(".cm-content")).to_contain_text("import torch")
    small.submit(IN_TORCH, "Accepted")
    choose("NumPy")
    small.expect_code("# in NumPy")
    choose("PyTorch")
    small.expect_code(IN_TORCH)
