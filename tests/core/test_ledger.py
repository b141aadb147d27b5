from santa_maria_burgundy.core.ledger import EMPTY_LEDGER


def test_entries_are_summed_by_reason_in_the_given_order():
    ledger = EMPTY_LEDGER.plus("b", 3).plus("a", -1).plus("b", 4)
    assert ledger.total == 6
    assert list(ledger.by_reason(("a", "b", "c")).items()) == [("a", -1), ("b", 7), ("c", 0)]


def test_branches_do_not_disturb_each_other():
    trunk = EMPTY_LEDGER.plus("a", 1)
    left, right = trunk.plus("a", 10), trunk.plus("a", 20)
    assert [ledger.total for ledger in (EMPTY_LEDGER, trunk, left, right)] == [0, 1, 11, 21]
