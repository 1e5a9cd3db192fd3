from uuid import uuid4

import pytest
from django.template import Context, Engine, engines
from django.urls import NoReverseMatch


@pytest.mark.parametrize(
    "source",
    [
        "{% url 'campaigns:log' id %}",
        "{% url 'campaigns:log' campaign_id=id %}",
        "{% url 'campaigns:log' id as there %}[{{ there }}]",
        "{% url 'campaigns:log' missing as there %}[{{ there }}]",
        "{% url 'campaigns:audience' id name id %}",
    ],
)
def test_our_url_tag_answers_as_djangos_does(source):
    values = {"id": uuid4(), "name": "o'clock&c"}
    ours = engines["django"].from_string(source).render(values)
    assert ours == Engine().from_string(source).render(Context(values))


def test_an_address_that_does_not_exist_is_still_an_error():
    with pytest.raises(NoReverseMatch):
        engines["django"].from_string("{% url 'campaigns:log' missing %}").render({})
