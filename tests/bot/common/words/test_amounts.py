import pytest

from bot.common.words.typed.amounts import AmountError, parse_amount


@pytest.mark.parametrize(
    ("typed", "chips"),
    [
        ("240", 240),
        ("1,000", 1000),
        ("1 000", 1000),
        ("1\u00a0000", 1000),
        ("1.000", 1000),
        ("1k", 1000),
        ("1,5K", 1500),
        ("1.250k", 1250),
        ("2.5bb", 50),
        (" 3 BB ", 60),
        ("raise to 80", 80),
        ("１２０", 120),
        ("All-in!", 990),
    ],
)
def test_amounts_are_read_as_people_type_them(typed, chips):
    assert parse_amount(typed, 20, {"allin": 990}) == chips


@pytest.mark.parametrize("typed", ["", "lots", "-5", "1e3", "10 20", "1,00,0", "40.5", "nan", "2.51bb"])
def test_anything_doubtful_is_refused(typed):
    with pytest.raises(AmountError):
        parse_amount(typed, 20)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1,500k", "thousands or a decimal"),
        ("1,000 bb", "thousands or a decimal"),
        ("1234567.50", "comes to 1,234,567.5,"),
        pytest.param("9" * 5000, "at most 60 characters", id="long"),
    ],
)
def test_a_refusal_names_its_cause(typed, words):
    with pytest.raises(AmountError, match=words):
        parse_amount(typed, 20)
