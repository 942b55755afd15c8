#!/bin/busybox sh
# shellcheck shell=dash disable=SC2154  # The kernel sets $disk from its command line.
# Loads the drivers, leaves the agent in /run, and hands over to the root's own systemd.
set -e
/bin/busybox --install -s /bin
mount -t devtmpfs dev /dev
mount -t proc proc /proc
for driver in /drivers/*; do insmod "$driver" || true; done
until [ -e "$disk" ]; do sleep 0.1; done
mount -t ext4 "$disk" /root

mount -t tmpfs -o mode=755 run /root/run
units=/root/run/systemd/system
mkdir -p $units/sysinit.target.wants
cp /agent.py /root/run
cp /agent.service $units
ln -s ../agent.service $units/sysinit.target.wants
umount /proc
mount --move /dev /root/dev
exec switch_root /root /sbin/init
