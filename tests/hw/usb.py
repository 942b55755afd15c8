"""A USB port on the made-up computer, with a systemctl that mounts by moving a folder."""

import os
import shutil

_DEVICE = "sys/devices/platform/usb1/1-1/block/sda"
_SYSTEMCTL = """#!/bin/sh
cd "${0%/bin/*}"
case "$2 $3" in
    'start media-bongobox.mount') mv stick media/bongobox ;;
    'stop media-bongobox.mount') mv media/bongobox stick ;;
    'start bongobox-log.service') echo 'bongobox: ready' >run/bongobox-log.txt ;;
esac
"""


class UsbPort:
    def __init__(self, computer, monkeypatch):
        self._computer, self._root = computer, computer.root
        self._plugged = 0
        self.files, self.mount_point = self._root / "stick", self._root / "media/bongobox"
        for folder in ("stick", "media", "run", "sys/block", "dev/bongobox"):
            (self._root / folder).mkdir(parents=True, exist_ok=True)
        self.systemctl = computer.put("/bin/systemctl", _SYSTEMCTL)
        self.systemctl.chmod(0o755)
        monkeypatch.setenv("PATH", str(self._root / "bin"), prepend=os.pathsep)

    def plug(self, *, fat=True, sectors=1000):
        self._plugged += 1
        attributes = {"size": sectors, "diskseq": self._plugged, "dev": "8:0", "sda1/dev": "8:1"}
        for name, value in attributes.items():
            self._computer.put(f"{_DEVICE}/{name}", value)
        (self._root / "sys/block/sda").symlink_to(self._root / _DEVICE)
        if fat:
            (self._root / "dev/bongobox/stick").symlink_to("../sda1")

    def pull(self):
        shutil.rmtree(self._root / _DEVICE)
        (self._root / "sys/block/sda").unlink()
        (self._root / "dev/bongobox/stick").unlink(missing_ok=True)

    def put(self, path, content=b"x"):
        self._computer.put(f"stick/{path}", content)
