# shellcheck shell=bash
# Starts and stops the Wine of `$WINEPREFIX`.

stop_wine() {
    wineserver --kill || true
    wineserver --wait
}

# Wine's services are started here, or the first program would lend them its streams for good.
start_wine() {
    stop_wine
    wineserver --persistent
    wine cmd /c exit </dev/null >/dev/null 2>&1
}
