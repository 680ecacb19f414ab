"""Acrobat's standard calls are worked out, and any other script that a value may feed objects."""

from functools import partial

import pytest
from command_line import fail
from documents import forced, stream, warnings_of
from forms import COMBO, READ_ONLY, faulty, form, row, script, text_of, values_of, widget

refusal = partial(fail, 1)
EUROS = 'AFNumber_Format(2, 2, 0, 0, " \\u20ac", false);'
DOLLARS = 'AFNumber_Format(2, 0, 2, 0, "$", true);'


def total(name, operation, parts, index, **others):
    code = f'AFSimple_Calculate("{operation}", {parts});'
    return widget(name, script(C=code, **others), row(index), flags=READ_ONLY)


def test_a_total_follows(fill):
    output = fill(faulty("total"), a=500)
    assert values_of(output) == {"a": "500", "b": "20", "total": "520"}
    assert text_of(output) == "500 20 520"


@pytest.mark.parametrize(
    ("operation", "parts", "result"),
    [
        ("SUM", 'new Array("a", "b", "c")', "0.3"),
        ("PRD", '["a", "b"]', "0.02"),
        ("AVG", '"a, b, c"', "0.1"),
        ("MIN", '"a,b,c"', "0"),
        ("MAX", '"a,b,absent"', "0.2"),
    ],
)
def test_each_operation(fill, operation, parts, result):
    fields = [widget(name, box=row(index)) for index, name in enumerate("abc")]
    data = form(*fields, total("t", operation, parts, 3), settings="/CO [7 0 R]")
    assert values_of(fill(data, a="0.1", b="0,2"))["t"] == result


@pytest.mark.parametrize("order", ["7 0 R 6 0 R", "6 0 R 7 0 R"])
def test_totals_of_totals_with_decimal_commas(fill, order):
    data = form(
        widget("price", script(F=EUROS)),
        widget("count", "/Opt [[(2) (Two)] [(3) (Three)]]", row(1), "Ch", COMBO),
        total("all", "SUM", '["net", "price"]', 3, F=EUROS),
        total("net", "PRD", '["price", "count"]', 2, F=EUROS),
        settings=f"/CO [{order}]",
    )
    output = fill(data, price="1.234,50", count="Three")
    assert values_of(output) == {"price": "1234.50", "count": "3", "net": "3703.5", "all": "4938"}
    assert text_of(output) == "1.234,50 € Three 3.703,50 € 4.938,00 €"


@pytest.mark.parametrize(
    ("code", "typed", "stored", "shown"),
    [
        (DOLLARS, "1234.5", "1234.5", "$1,234.50"),
        (DOLLARS, "$1,234,567", "1234567", "$1,234,567.00"),
        (DOLLARS, "-2.675", "-2.675", "($2.68)"),
        (EUROS, "12,5", "12.5", "12,50 €"),
        ("AFPercent_Format(1, 0)", "0.075", "0.075", "7.5%"),
        ("AFPercent_Format(2, 3)", "7,5 %", "0.075", "7,50%"),
        ('AFDate_FormatEx("dd.mm.yyyy")', "2026-03-04", "04.03.2026", "04.03.2026"),
        ('AFDate_FormatEx("mmm d, yyyy")', "3/4/2026", "Mar 4, 2026", "Mar 4, 2026"),
        ('AFDate_FormatEx("yyyy")', "2026-03-04", "2026", "2026"),
        ("AFDate_Format(2)", "3/4/26", "03/04/26", "03/04/26"),
        ("AFTime_Format(1)", "15:45", "3:45 pm", "3:45 pm"),
        ("AFSpecial_Format(3)", "078051120", "078051120", "078-05-1120"),
    ],
)
def test_formats(fill, code, typed, stored, shown):
    output = fill(form(widget("a", script(F=code))), a=typed)
    assert (values_of(output)["a"], text_of(output)) == (stored, shown)


@pytest.mark.parametrize(
    ("triggers", "typed", "words"),
    [
        ({"F": DOLLARS}, "ten", "'ten' is not a number"),
        ({"F": EUROS}, "1.234", "could be 1234 or 1,234"),
        ({"F": 'AFDate_FormatEx("mm/dd/yyyy")'}, "14/03/2026", "of the form mm/dd/yyyy"),
        ({"K": 'AFDate_KeystrokeEx("dd/mm/yyyy")'}, "30/02/2026", "of the form dd/mm/yyyy"),
        ({"V": "AFRange_Validate(true, 0, true, 100)"}, "101", "is more than 100"),
    ],
)
def test_what_the_form_would_turn_away(fill, triggers, typed, words):
    assert words in fill(form(widget("a", script(**triggers))), a=typed, check=refusal)


@pytest.mark.parametrize(
    ("values", "words"),
    [({"a": "many"}, "is not a plain number"), ({"a": 1, "total": 5}, "works it out as 21")],
)
def test_a_total_that_would_be_wrong(fill, values, words):
    assert words in fill(faulty("total"), **values, check=refusal)


DOUBLE = 'event.value = 2 * this.getField("a").value;'
XFA = b"<field name='t'><calculate><script>a * 2</script></calculate></field>"


@pytest.mark.parametrize(
    ("own", "other", "packet", "is_objected"),
    [
        ({}, {"C": DOUBLE}, b"", True),
        ({}, {"C": "event.value = sum();"}, b"", True),
        ({}, {"C": 'event.value = getField("x" + 1).value;'}, b"", True),
        ({"Bl": 'getField("t").value = event.value;'}, {}, b"", True),
        ({}, {}, XFA, True),
        ({}, {"C": DOUBLE.replace('"a"', '"b"')}, b"", False),
        ({}, {"K": "check()", "U": "this.print()"}, b"", False),
        ({}, {}, XFA.replace(b"a * 2", b"b * 2"), False),
    ],
)
def test_only_a_script_that_may_read_the_value_objects(fill, own, other, packet, is_objected):
    data = form(
        widget("a", script(**own)),
        widget("b", box=row(1)),
        widget("t", script(**other), row(2)),
        stream(packet),
        settings="/CO [6 0 R] /XFA 7 0 R",
        catalog="/Names << /JavaScript << /Names [(f) << /JS (function sum\\(\\) {}) >>] >> >>",
    )
    said = fill(data, a=1, check=forced)
    assert ["Nibline runs none" in line for line in said] == [True] * is_objected


def test_a_script_is_reached_through_a_total(fill):
    tax = widget("tax", script(C=DOUBLE.replace('"a"', '"t"')), row(2))
    data = form(widget("a"), total("t", "SUM", '"a"', 1), tax, settings="/CO [5 0 R 6 0 R]")
    assert "field 'tax': a script works it out" in fill(data, a=1, check=refusal)


def test_a_fields_own_check_is_mentioned(fill):
    data = form(widget("a", script(V="event.rc = event.value.length > 2")))
    (warning,) = fill(data, a="Ada", check=warnings_of)
    assert "field 'a': has a script of its own" in warning


def test_a_mask_calls_none_of_the_documents_scripts(fill):
    setter = b'function clear() { getField("b").value = ""; }'.hex()
    data = form(
        widget("a", script(K='AFSpecial_KeystrokeEx("99-999");')),
        catalog=f"/Names << /JavaScript << /Names [(f) << /JS <{setter}> >>] >> >>",
    )
    (warning,) = fill(data, a="12-345", check=warnings_of)
    assert "field 'a': has a script of its own" in warning
