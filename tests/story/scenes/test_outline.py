import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from story.scenes.outline import Kind, read, rekeyed

MYSTERY = """Somebody drowned the miller.

## 1. The mill (she is lying)

> The wheel has stopped.
> Nobody answers.
She watches from the loft.

[[Widow Ash|The widow]] shows them [[The letter]] (**Tracking or Lore, Good**).

![](picture:2)

### Upstairs

- [ ] The widow is lying
  about the hour
  - only if pressed
- [x] The door was barred
**Loot:** 3 Flint knife, 1,200 Credits; a lamp
**Fact:** Thick smoke, -1

*Encounters: Rats; The dog.*

:::secret
## 2. The ambush
:::

```
## Not a scene
```
"""


def texts(section, kind):
    return [part.text for part in section.of_kind(kind)]


def test_a_clue_may_be_labelled_or_listed_under_a_heading():
    outline = read(
        "## Mill\n**Clue:** Mud; wet\n- **Clue**: *Her* glove\n**Clues:**\n- Prose\n"
        "### Clues\n- A torn\n  page\n  - a note\n- [ ] Boxed\n- **Loot:** Lamp\n- ![](picture:1)\n* * *\n"
        "### Exits\n- North"
    )
    [scene] = outline.scenes
    assert texts(scene, Kind.CLUE) == ["Mud; wet", "*Her* glove", "A torn page", "Boxed"]
    assert [each.text for each in outline.objectives] == ["Boxed"]
    assert len(scene.of_kind(Kind.LOOT)) == len(scene.of_kind(Kind.PICTURE)) == 1


def test_each_second_level_heading_is_a_scene_after_the_summary():
    outline = read(MYSTERY)
    assert texts(outline.summary, Kind.PROSE) == ["Somebody drowned the miller."]
    assert [each.heading for each in outline.scenes] == ["1. The mill (she is lying)", "2. The ambush"]


def test_players_get_no_number_remark_or_secret_heading():
    assert [each.title for each in read(MYSTERY).scenes] == ["The mill", ""]


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (Kind.PASSAGE, ["The wheel has stopped.\nNobody answers."]),
        (Kind.LINK, ["Widow Ash", "The letter"]),
        (Kind.BOLD, ["Tracking or Lore, Good"]),
        (Kind.PICTURE, ["![](picture:2)"]),
        (Kind.CLUE, ["The widow is lying about the hour", "The door was barred"]),
        (Kind.FACT, ["Thick smoke"]),
        (Kind.ENCOUNTER, ["Rats", "The dog"]),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_mark_makes_its_kind_of_part(kind, expected, newline):
    assert texts(read(MYSTERY.replace("\n", newline)).scenes[0], kind) == expected


def test_loot_is_counted():
    (loot,) = read(MYSTERY).of_kind(Kind.LOOT)
    assert loot.things == [(3, "Flint knife"), (1200, "Credits"), (1, "a lamp")]


@pytest.mark.parametrize(
    ("line", "modifier"),
    [
        ("**Fact:** Thick smoke, -1", -1),
        ("- **Fact**: Thick smoke (−2).", -2),
        ("**fact:** Thick smoke +1", 1),
        ("**Fact:** Thick smoke", 0),
    ],
)
def test_a_fact_is_read_however_it_is_punctuated(line, modifier):
    assert [(each.text, each.number) for each in read(line).of_kind(Kind.FACT)] == [("Thick smoke", modifier)]


def test_a_text_without_headings_is_one_scene():
    (scene,) = read("# Title\n\n> Rain.").scenes
    assert (scene.title, texts(scene, Kind.PASSAGE)) == ("", ["Rain."])


def test_keys_survive_renumbering_and_moving():
    before, after = read("## 1. Mill\n- [ ] Mud"), read("## 1. Road\n- [ ] Mud\n## 2. Mill")
    assert before.scenes[0].key == after.scenes[1].key
    assert after.part(before.of_kind(Kind.CLUE)[0].key).text == "Mud"
    assert rekeyed(before, after) == {}


def test_reworded_parts_inherit_but_their_old_neighbours_do_not():
    before = read("## Mill\n- [ ] The widow is lyng\n- [ ] The cook is lying\n- [ ] The maid is lying")
    after = read("## At the wheel\n- [ ] The maid is lying\n- [ ] The widow is lying")
    assert rekeyed(before, after) == {
        before.scenes[0].key: after.scenes[0].key,
        before.of_kind(Kind.CLUE)[0].key: after.of_kind(Kind.CLUE)[1].key,
    }


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*MYSTERY.splitlines(), "## A", "## A", "##", ">", "- [ ]"]), max_size=25))
def test_any_text_has_scenes_with_distinct_keys(lines):
    keys = [each.key for each in read("\n".join(lines)).scenes]
    assert 0 < len(keys) == len(set(keys))
