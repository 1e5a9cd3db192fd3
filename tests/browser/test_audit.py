from tests.browser.pages import faults_of, legible_looks
from tests.browser.test_german import CLIPPING_SCRIPT

FADE = """(theme) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`[data-theme=${theme}] h1 { color: ${theme === "dark" ? "#333" : "#ddd"} !important }`);
  document.adoptedStyleSheets = [sheet];
}"""


def test_a_word_that_overruns_its_button_is_found(table, screen):
    page = screen(table.player, table.url("people/"))
    assert page.evaluate(CLIPPING_SCRIPT) == []
    squeeze = "(button) => Object.assign(button.style, { width: '44px', whiteSpace: 'nowrap' })"
    page.get_by_role("button", name="Leave").evaluate(squeeze)
    assert [fault.rpartition(": ")[2] for fault in page.evaluate(CLIPPING_SCRIPT)] == ["Leave"]


def test_faint_text_is_found_in_either_theme_though_the_same_heading_has_passed_before(table, screen):
    page = screen(table.gm, table.url("people/"))
    assert faults_of(page, thorough=True) == []
    assert any(look.startswith("H1,") for look in legible_looks)
    for theme in ("dark", "light", "dark"):
        page.evaluate(FADE, theme)
        (fault,) = faults_of(page, thorough=True)
        assert fault.startswith(f"color-contrast ({theme}): <h1")
