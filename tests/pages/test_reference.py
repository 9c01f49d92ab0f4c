"""The API's reference, at /docs."""

from tests import sample_screenshot
from tests.pages.browser import PHONE, expect, is_too_wide, opened


def test_every_example_runs_as_it_stands_and_fits_a_phone(browser, server):
    with opened(browser, server, "docs", **PHONE) as page:
        operations, failed = page.locator(".opblock"), {}
        expect(operations.first).to_be_visible()
        for operation in operations.all():
            summary = operation.locator(".opblock-summary-control")
            summary.click()
            if operation.get_attribute("id").endswith("-screenshot"):
                operation.locator("input[type=file]").set_input_files(sample_screenshot.FILE)
            operation.get_by_role("button", name="Execute").click()
            status = operation.locator(".live-responses-table .response .response-col_status")
            if status.text_content(timeout=20_000) != "200":
                failed[operation.get_attribute("id")] = status.text_content()
            assert not is_too_wide(page)
            summary.click()
        assert failed == {}
