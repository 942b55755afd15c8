# shellcheck shell=bash
# `image`: what it checks beforehand, and how it leaves this machine as it found it.

IMAGE_TOOLS=(e2fsprogs fdisk mount mtools python3 xz-utils)
IMAGE=$PWD/bongobox.img.xz
MANIFEST=$PWD/bongobox.rpi-imager-manifest
# Always the same folder, so that a build clears away what a killed one left.
IMAGE_WORK=$ROOT/var/tmp/bongobox-image

check_base() {
    local output
    [ -n "$BASE" ] || fail "image needs a download of Raspberry Pi OS Lite (64-bit): sudo ./setup.sh image FILE.img.xz"
    if [ ! -f "$BASE" ] || [ ! -r "$BASE" ]; then fail "$BASE is not a file that can be read."; fi
    for output in "$IMAGE" "$IMAGE.part" "$MANIFEST"; do
        [ ! "$BASE" -ef "$output" ] || fail "The result would replace $BASE. Run this from another folder."
    done
}

has_no_loop_device() { [ -z "$(losetup --associated "$IMAGE_WORK/root.ext4")" ]; }

clear_image_work() {
    local build
    for build in $(jobs -pr); do kill -KILL "$build"; done 2>/dev/null
    wait 2>/dev/null
    within_patience has_no_loop_device || true
    rm -rf "$IMAGE_WORK" "$IMAGE.part"
}

# The build has mounts and processes of its own, which the kernel ends with it, and it ends with
# this shell. That holds even for kill -9, which no trap would see.
build_apart() {
    setpriv --pdeathsig KILL unshare --mount --pid --mount-proc --kill-child \
        bash "$CHECKOUT/install/image/build.sh" "$@" &
    wait $!
}

make_image() {
    read_options image "$@"
    check_base
    check_name screen "${SCREEN:=none}"
    check_name audio "${AUDIO:=none}"
    has_apt || fail "image needs Debian, or a system that is made from it."
    begin_changes image "$@"
    [ -w "$PWD" ] || fail "The image goes into this folder, $PWD, which is read-only."
    install_packages "${IMAGE_TOOLS[@]}" || fail "apt could not install ${IMAGE_TOOLS[*]}."

    PATH=$PATH:/usr/sbin:/sbin
    trap clear_image_work EXIT
    trap 'exit 1' HUP INT TERM
    clear_image_work
    mkdir -m 700 "$IMAGE_WORK"
    build_apart "$(readlink -f -- "$BASE")" "$IMAGE_WORK" "$IMAGE" "$MANIFEST" --screen "$SCREEN" --audio "$AUDIO"

    chown "${SUDO_UID:-0}:${SUDO_GID:-0}" "$IMAGE" "$MANIFEST" 2>/dev/null || true # FAT has no owners.
    say "The image is $IMAGE. To write it to a card, open $MANIFEST with Raspberry Pi Imager 2."
}
