def pip_runs(pi):
    return sum(call.startswith("python -m pip install") for call in pi.calls)


def test_run_sets_itself_up_once_and_then_needs_no_network(pi):
    pi.succeeds("run", "--version")
    assert pi.calls[-1] == "bongobox --version"
    pi.has("no-network")
    assert pi.succeeds("run", "--version") == ""
    assert pip_runs(pi) == 1


def test_a_change_of_dependencies_is_noticed(pi):
    pi.succeeds("run", "--version")
    with (pi.checkout / "pyproject.toml").open("a") as project:
        project.write("\n")
    pi.succeeds("run", "--version")
    assert pip_runs(pi) == 2


def test_a_set_up_that_failed_is_not_taken_for_done(pi):
    pi.has("no-network")
    for _ in range(2):
        assert "needs the network" in pi.fails("run", "--version")
    assert pip_runs(pi) == 2
