# shellcheck shell=bash
# Works a program by mouse and keyboard on a display of its own. To be sourced.

started=()

fail() {
    echo "$*" >&2
    exit 1
}

# await WHAT COMMAND...: polls until the command succeeds.
await() {
    local deadline=$((SECONDS + 120))
    until "${@:2}" > /dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "Gave up waiting for $1."
        sleep 0.1
    done
}

launch() {
    "$@" >> "$scratch/log" 2>&1 &
    started+=($!)
}

# startDesktop WxH: it lasts until this shell exits, as does its home folder, $scratch.
startDesktop() {
    scratch=$(mktemp -d)
    trap stopDesktop EXIT
    unset WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS "${!XDG_@}" "${!QT_@}"
    export HOME=$scratch XDG_RUNTIME_DIR=$scratch SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
    launch Xvfb -displayfd 3 -screen 0 "$1x24" -dpi 96 3> "$scratch/display"
    await "Xvfb" test -s "$scratch/display"
    DISPLAY=:$(< "$scratch/display")
    export DISPLAY

    # Openbox's usual click-to-focus holds clicks back, so that a key sent after one can arrive before it.
    cat > "$scratch/openbox.xml" << 'END'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application type="normal"><decor>no</decor><maximized>yes</maximized></application></applications>
  <mouse><context name="Root"><mousebind button="Left" action="Press"><action name="Focus"/></mousebind></context></mouse>
</openbox_config>
END
    launch openbox --config-file "$scratch/openbox.xml"
    await "Openbox" xdotool get_num_desktops
}

stopDesktop() {
    kill "${started[@]}" 2> /dev/null || true
    wait
    rm -rf "$scratch"
}

hasFocus() {
    [[ $(xdotool getwindowfocus getwindowname) == *"$1"* ]]
}

# awaitWindow TEXT: until the window with the focus has that in its title.
awaitWindow() {
    await "the window \"$1\"" hasFocus "$1"
}

# True if the program launched last has had nothing to do for a moment. A busy machine leaves it runnable, not asleep.
isIdle() {
    local state
    for _ in 1 2 3 4 5; do
        read -r _ _ state _ < "/proc/${started[-1]}/stat"
        [[ $state == S ]] || return 1
        sleep 0.05
    done
}

settle() {
    await "the program to be idle" isIdle
}

press() {
    xdotool key "$@"
}

enter() {
    xdotool type -- "$1"
    press Return
}

# screenshot FILE [WxH+X+Y]
screenshot() {
    import -silent -window root "$scratch/screen.png"
    convert "$scratch/screen.png" -crop "${2:-100%}" +repage -strip -quality 90 "PNG24:$1"
}
