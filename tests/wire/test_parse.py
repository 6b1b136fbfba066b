import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicetrail.core.errors import Refusal
from dicetrail.wire.parse import MAX_DEPTH, parse


@given(st.lists(st.text('"\\[]{}a'), min_size=1))
def test_nesting_is_counted_exactly_whatever_the_strings_hold(texts):
    value = texts
    for level in range(MAX_DEPTH - 1):
        value = {texts[0]: value} if level % 2 else [texts[-1], value]
    assert parse(json.dumps(value)) == value
    with pytest.raises(Refusal, match="64 levels"):
        parse(json.dumps([value]))


TRICKY = st.text('"\\:{}u0aé\n😀')
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**70), 2**70) | st.sampled_from([0.5, -1e-3, 1e300]) | TRICKY,
    lambda inner: st.lists(inner) | st.dictionaries(TRICKY, inner),
)


@given(VALUES, st.booleans())
def test_a_value_is_read_as_the_standard_library_wrote_it(value, only_ascii):
    assert parse(json.dumps(value, ensure_ascii=only_ascii).encode()) == value


@given(TRICKY, VALUES, VALUES)
def test_a_repeated_key_is_refused_however_it_is_spelt_and_whatever_it_holds(key, first, second):
    spellings = json.dumps(key, ensure_ascii=False), json.dumps(key).replace(":", "\\u003a")
    text = f'["\\u0022", {{{spellings[0]}: {json.dumps(first)}, {spellings[1]}: {json.dumps(second)}}}]'
    with pytest.raises(Refusal, match="appears twice"):
        parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1e999", "1e999 is not a number"),
        ("[NaN]", "NaN is not a number"),
        ('{"a": 1,\nb: 2}', "line 2 column 1"),
    ],
)
def test_what_is_not_json_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse(text)
