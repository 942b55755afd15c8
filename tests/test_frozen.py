"""They must behave as the standard ones do, so each test runs on both."""

from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace

import pytest

from device.frozen import frozen


@pytest.fixture(params=[frozen, dataclass(frozen=True)], ids=["ours", "standard"])
def kinds(request):
    def make():
        class Hut:
            name: str
            inside: bool = False
            guests: tuple = field(default_factory=tuple)

        return request.param(Hut)

    return make(), make()


def test_values_are_equal_by_type_and_content_however_they_were_given(kinds):
    hut, other_kind = kinds
    assert len({hut("a"), hut("a", False, ()), hut(guests=(), name="a")}) == 1
    assert hut("a") not in (hut("a", True), other_kind("a"), ("a", False, ()))


def test_the_tools_of_dataclasses_work(kinds):
    changed = replace(kinds[0]("a"), inside=True)
    assert asdict(changed) == {"name": "a", "inside": True, "guests": ()}
    assert repr(changed).endswith("Hut(name='a', inside=True, guests=())")
    assert kinds[0].__match_args__ == ("name", "inside", "guests")


def test_nothing_can_be_changed(kinds):
    with pytest.raises(FrozenInstanceError):
        kinds[0]("a").name = "b"
    with pytest.raises(FrozenInstanceError):
        del kinds[0]("a").name


@pytest.mark.parametrize(
    ("given", "named"),
    [((), {}), (("a", True, (), 4), {}), (("a",), {"name": "b"}), (("a",), {"roof": 1})],
)
def test_too_few_too_many_doubled_or_unknown_arguments_are_refused(kinds, given, named):
    with pytest.raises(TypeError):
        kinds[0](*given, **named)
