"""A condition stays with what depends on it."""


def test_a_command_that_is_a_condition_is_not_split_from_its_result(engine):
    text = (
        "The old engine can pull a heavy load for longer than almost any other in the yard, "
        "but ask it to climb a hill and there is nothing left in it."
    )
    assert [
        each.text for each in engine.rewrite(text, 0, len(text), "a2") if "hill and" not in each.text
    ] == []
