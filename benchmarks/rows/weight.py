"""The bytes that a browser with an empty cache downloads for a sheet."""

import shutil

from playwright.async_api import async_playwright

from benchmarks.figures import Figure
from benchmarks.servers import Installations
from benchmarks.wire import HOST

MOST_KB = 120
_SIZES = """
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .filter((each) => each.transferSize).map((each) => each.encodedBodySize)
"""


async def measure(installations: Installations) -> list[Figure]:
    with installations.on_sqlite("usual") as server:
        table, address = server.table, f"http://{HOST}:{server.port}"
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium-headless-shell")
            )
            page = await browser.new_page(bypass_csp=True)
            await page.context.add_cookies([{"name": "sessionid", "value": table.player, "url": address}])
            await page.goto(address + table.path(f"characters/{table.hero}/"))
            # The stream never falls idle, so give fonts and icons a moment.
            await page.wait_for_timeout(2000)
            sizes = await page.evaluate(_SIZES)
            await browser.close()
    total = sum(sizes) / 1000
    measured = f"{total:.0f} KB in {len(sizes)} files"
    return [
        Figure("First load of a sheet, compressed", measured, target=f"≤ {MOST_KB} KB", met=total <= MOST_KB)
    ]
