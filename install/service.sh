# shellcheck shell=bash
# What we ask of systemd.

# False while an image is being built: units can be enabled then, but not started.
systemd_is_running() { [ -d "$ROOT/run/systemd/system" ] && ! systemd-detect-virt --quiet --chroot; }

# Returns once the box has told systemd that it is ready.
restart_service() {
    systemctl daemon-reload
    # A backlight that is there already has not met our rule. Without udev there is none to meet it.
    if udevadm control --reload 2>/dev/null; then
        udevadm trigger --settle --action=add --subsystem-match=backlight
    fi
    systemctl restart bongobox.service
}

start_service() {
    restart_service && return 0
    journalctl --no-pager --lines=15 --unit=bongobox.service >&2
    fail "The service does not start. Its last words are above."
}

remove_service() {
    if [ -e "${SYSTEM_FILES[bongobox.service]}" ]; then
        if systemd_is_running; then systemctl stop bongobox.service; fi
        systemctl --quiet disable bongobox.service
    fi
    rm -f "${SYSTEM_FILES[@]}"
    if systemd_is_running; then systemctl daemon-reload; fi
}

desktop_takes_the_display() {
    if systemd_is_running && systemctl --quiet is-active display-manager.service; then return 0; fi
    [ -L "$ROOT/etc/systemd/system/display-manager.service" ] &&
        [ "$(systemctl get-default)" = graphical.target ]
}
