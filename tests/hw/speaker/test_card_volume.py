from unittest import mock

from hw.speaker.card_volume import lift_default_volume


def alsa_with(levels):
    """ALSA's simple mixer over controls that move in steps of 3 dB. `levels` is in dB."""
    names = [None, *levels, None]

    def get_volume(control, _channel, step):
        step._obj.value = levels[names[control.value]] // 3
        return 0

    def ask_step(_control, hundredths, way, step):
        step._obj.value = hundredths.value // 300 + (way > 0)
        return 0

    def set_level(control, hundredths, _way):
        levels[names[control.value]] = hundredths.value // 100

    alsa = mock.Mock(
        snd_mixer_first_elem=mock.Mock(return_value=1),
        snd_mixer_elem_next=lambda control: names[control.value + 1] and control.value + 1,
        snd_mixer_selem_get_name=lambda control: names[control.value],
        snd_mixer_selem_get_playback_volume=get_volume,
        snd_mixer_selem_ask_playback_dB_vol=ask_step,
        snd_mixer_selem_set_playback_dB_all=set_level,
    )
    for call in ("open", "attach", "selem_register", "load"):
        getattr(alsa, f"snd_mixer_{call}").return_value = 0
    return alsa


def test_only_what_alsa_utils_turned_down_is_lifted():
    levels = {b"PCM": -21, b"Speaker": -18, b"Headphone": -30, b"Master": -6, b"Mic": -21}
    lift_default_volume(alsa_with(levels), "hw:CARD=Device")
    assert levels == {b"PCM": 0, b"Speaker": 0, b"Headphone": -30, b"Master": -6, b"Mic": -21}
