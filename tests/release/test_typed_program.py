from release import typed_program


def test_the_program_that_is_type_checked_also_runs():
    assert "has no hero left" in typed_program.main()
