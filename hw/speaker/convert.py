"""The program that turns a family's files into samples. `decoder.py` runs it.

It is a process of its own so that a damaged or endless file costs this process and not the game,
and so that FFmpeg's memory is given back. For each line of JSON on its input, a file and a level,
it writes a line of JSON: why the file is unusable, or how many bytes of samples follow.
"""

import gc
import io
import json
import math
import operator
import sys
from array import array
from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import av

from hw.child_process import limit_this_process
from hw.speaker.decoder import UnusableError
from sounds.levels import RATE, Level, levelled

MOST_MEMORY = 200 * 2**20
THREADS = 1
"""FFmpeg would start one for each core, and their stacks would use up MOST_MEMORY."""
SILENCE = 0.001
QUIET_SHARE = 0.01
PADDING_SECONDS = 0.25
"""What an MP3 or AAC encoder may add to what it was given."""
# FFmpeg also reads playlists, which name other files and addresses. These formats hold their sound.
FORMATS = "aac,ac3,aiff,amr,asf,au,avi,caf,eac3,flac,loas,matroska,mov,mp3,ogg,qcp,w64,wav,wv"
SELF_CONTAINED = {"format_whitelist": FORMATS, "protocol_whitelist": "none"}
ANY_TAGS: dict[str, Any] = {"metadata_errors": "ignore"} if av.__version__.startswith("18.") else {}
"""PyAV 18, the last for Python 3.11, refuses tags that are not UTF-8. 19 lacks the option."""
NOT_A_SOUND = "it is damaged, or not a sound file"


def convert(path: Path, level: Level) -> bytes:
    samples = _mono(*_stereo(_within(level.longest, _frames(path))))
    if not samples:
        raise UnusableError("it is empty")
    peak = max(map(abs, samples))
    if peak < SILENCE:
        raise UnusableError("it is silent")
    # The rest at the end of a loop is part of its rhythm.
    return levelled(samples if level.loops else _trimmed(samples, peak * QUIET_SHARE), level)


def _frames(path: Path) -> Iterator[av.AudioFrame]:
    """All that can be decoded: a recording that is cut off or has a scratch still plays."""
    file = io.BytesIO(_untagged(path.read_bytes()))
    # The ending helps FFmpeg when the file begins with something other than its sound.
    file.name = "sound" + (path.suffix if path.suffix.isascii() else "")
    damaged = found = False
    try:
        with av.open(file, "r", container_options=SELF_CONTAINED, **ANY_TAGS) as box:
            if not box.streams.audio or not box.streams.audio[0].codec_context:
                raise UnusableError("it holds no sound that FFmpeg can decode")
            stream = box.streams.audio[0]
            stream.codec_context.thread_count = THREADS
            for packet in box.demux(stream):
                try:
                    for frame in packet.decode():
                        found = True
                        yield frame
                except av.FFmpegError:
                    damaged = True
    except (av.FFmpegError, ValueError):
        damaged = True
    if damaged and not found:
        raise UnusableError(NOT_A_SOUND)


def _untagged(data: bytes) -> bytes:
    """Tagging programs put an ID3 tag before a WAV too, where FFmpeg does not expect one."""
    if not data.startswith(b"ID3"):
        return data
    size = sum(byte << 7 * place for place, byte in enumerate(reversed(data[6:10])))
    return data[10 + size :] if data.startswith(b"RIFF", 10 + size) else data


def _within(seconds: int, frames: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    """Counts as it goes, since the length in a file's header is often wrong."""
    length = 0.0
    for frame in frames:
        length += frame.samples / frame.sample_rate
        if length > seconds + PADDING_SECONDS:
            raise UnusableError(f"it is longer than {seconds} seconds")
        frame.pts = None
        yield frame


def _stereo(frames: Iterator[av.AudioFrame]) -> "tuple[array[float], array[float]]":
    sides = array("f"), array("f")
    # Recordings that were joined end to end change their format on the way.
    for _, alike in groupby(frames, lambda f: (f.format.name, f.layout.name, f.sample_rate)):
        resampler = av.AudioResampler("fltp", "stereo", RATE, threads=THREADS)
        for frame in chain.from_iterable(map(resampler.resample, chain(alike, [None]))):
            for side, plane in zip(sides, frame.planes, strict=True):
                side.frombytes(bytes(plane)[: frame.samples * side.itemsize])
    return sides


def _mono(left: "array[float]", right: "array[float]") -> "array[float]":
    """A microphone on the wrong kind of cable gives sides that would cancel out if added."""
    opposed = sum(map(operator.mul, left, right)) < 0
    mixed = map(operator.sub if opposed else operator.add, left, right)
    return array("f", (sample / 2 if math.isfinite(sample) else 0 for sample in mixed))


def _trimmed(samples: "array[float]", hush: float) -> "array[float]":
    """Without the hush around a recording, which would make a press or a strike sound late."""
    places = range(len(samples))
    first, last = (
        next(at for at in order if abs(samples[at]) > hush) for order in (places, reversed(places))
    )
    return samples[max(first - RATE // 1000, 0) : last + 1]


def main() -> None:
    limit_this_process(MOST_MEMORY)
    for request in sys.stdin.buffer:
        path, level = json.loads(request)
        answer: int | str
        try:
            samples = convert(Path(path), Level(*level))
            answer = len(samples)
        except UnusableError as reason:
            answer, samples = str(reason), b""
        sys.stdout.buffer.write(json.dumps(answer).encode() + b"\n" + samples)
        sys.stdout.buffer.flush()
        # PyAV's objects refer to each other, and hold a whole file until they are collected.
        gc.collect()


if __name__ == "__main__":
    main()
