from campaigns.texts import keep_both, version_of


def save(current, typed, *, began_from):
    return keep_both(current, typed=typed, version=version_of(began_from), editor="GM")


def test_an_edit_of_the_current_text_replaces_it():
    assert save("old\nwords", "new", began_from="old\r\nwords\r\n") == "new"


def test_a_clash_keeps_both_texts():
    assert save("theirs", "mine", began_from="old") == "theirs\n\n— GM wrote this at the same time: —\n\nmine"


def test_a_stale_copy_that_was_not_edited_changes_nothing():
    assert save("theirs", "old", began_from="old") == "theirs"


def test_typing_on_after_ones_own_save_is_no_clash():
    assert save("Once upon", "Once upon a time", began_from="") == "Once upon a time"
