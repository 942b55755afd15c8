# shellcheck shell=bash
# Adds what pi-gen leaves in an image of Raspberry Pi OS Lite, and some things that it must not.

cat >/etc/fstab <<'FSTAB'
proc /proc proc defaults 0 0
PARTUUID=0badcafe-01 /boot/firmware vfat defaults 0 2
PARTUUID=0badcafe-02 / ext4 defaults,noatime 0 1
FSTAB
touch /boot/firmware/{meta-data,overlays/max98357a.dtbo}
echo uninitialized >/etc/machine-id
echo 'nameserver 192.0.2.1' >/etc/resolv.conf

# Each leaves a mark if it ever runs: the wizard that asks for a user, and the SSH server.
for unit in userconfig ssh; do
    printf '%s\n' '[Service]' "ExecStart=touch /$unit-ran" '[Install]' WantedBy=multi-user.target \
        >"/usr/lib/systemd/system/$unit.service"
    systemctl --quiet enable "$unit"
done
mkdir -p /etc/ssh
echo "a builder's key" >/etc/ssh/ssh_host_ed25519_key
echo parent:secret | chpasswd
