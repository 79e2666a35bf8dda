#!/usr/bin/env bash
# What the unpacked zip holds, and its commands under Wine. Usage: commands.sh ZIP TEST_BOT
set -euo pipefail
# shellcheck source=tests/wine/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

headers_of() {
    x86_64-w64-mingw32-objdump --private-headers "$unpacked/$1"
}

only_dlls_of_windows_are_needed() {
    local own='advapi32|bcrypt|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
    for file in ghostreef.exe ghostreef.com; do
        headers_of "$file" | grep 'DLL Name:' >dlls
        if grep -viE ": ($own)\.dll$" dlls; then fail "$file needs the above"; fi
    done
}

the_licences_are_there() {
    for name in LICENSE licences/{boost,cli11,fmtlib,freetype,gcc-runtime,giflib,libsdl2,libsdl2-image,libsdl2-mixer} \
        licences/{libsdl2-ttf,libzip,mingw-w64,nlohmann-json,tomlplusplus,utf8proc,zlib}; do
        test -s "$unpacked/$name.txt" || fail "There is no $name.txt"
    done
}

the_program_has_its_resources_and_no_console() {
    expect '(Windows GUI)' headers_of ghostreef.exe
    x86_64-w64-mingw32-windres --output-format=rc "$unpacked/ghostreef.exe" >resources
    for words in RT_GROUP_ICON '"ProductName", "Ghost Reef"' '>UTF-8</activeCodePage>' '>PerMonitorV2<'; do
        grep -qF "$words" resources "$unpacked/ghostreef.exe" || fail "No resource has $words"
    done
}

golden_replays_give_their_hashes() {
    local file hash
    sed -nE 's/.*\{"(.*\.replay)", .*"([0-9a-f]{16})"\}.*/\1 \2/p' "$tests/store/migrations/golden_files_test.cpp" >golden
    test -s golden || fail "No golden replay was found"
    # A replay also holds its own hash, and the program expands the star.
    ghostreef replay --verify --json "Z:$tests/store/samples/*.replay" >verdicts
    while read -r file hash; do
        expect "\"hash\":\"$hash\"" grep -F "/$file\"" verdicts
    done <golden
}

paths_with_accents_open() {
    printf '%s\r\n' '#######' '#P...G#' '#######' >"$games/José.txt"
    expect 'José.txt' ghostreef check 'C:\Trò chơi\José.txt'
    ghostreef render 'C:\Trò chơi\José.txt' -o 'C:\Trò chơi\Ảnh.png'
    expect PNG head --bytes=4 "$games/Ảnh.png"
    ghostreef sim 'C:\Trò chơi\José.txt' --record 'C:\Trò chơi\Ván 1.replay' >/dev/null
    expect game-over ghostreef replay --verify 'C:\Trò chơi\Ván 1.replay'
}

packs_open() {
    mkdir "$games/Vịnh"
    printf '%s\n' 'ghosts: none' '#######' '#P....#' '#######' >"$games/Vịnh/Đá.txt"
    (cd "$games" && cmake -E tar cf Vịnh.zip --format=zip Vịnh)
    for pack in 'C:\Trò chơi\Vịnh' 'C:\Trò chơi\Vịnh.zip' expedition; do
        expect '"end":"won"' ghostreef sim --pack "$pack" --dive 1 --json
    done
}

# Either program, since a script that starts `ghostreef` without a shell gets the .exe.
pipes_and_exit_codes_work() {
    local status
    for file in ghostreef.com ghostreef.exe; do
        wine "$unpacked/$file" generate --seed 1 | cat >map.txt
        test -s map.txt || fail "$file wrote no map"
        if grep -q $'\r' map.txt; then fail "$file changed the ends of its lines"; fi
        status=0
        wine "$unpacked/$file" sim --seed -1 2>errors || status=$?
        ((status == 2)) || fail "$file ended with status $status"
        expect --seed cat errors
        expect '"end":"game-over"' wine "$unpacked/$file" sim --bot - < <(yes left)
    done
}

# `script` gives Wine a terminal, which becomes the console of `cmd`.
in_console() {
    (cd "$unpacked" && script --quiet --return --command "wine cmd /c '$1'" /dev/null </dev/null)
}

commands_print_in_a_console() {
    cp "$games/José.txt" "$unpacked/chơi.txt"
    expect chơi.txt in_console 'ghostreef check ch*.txt'
    expect chơi.txt in_console 'start /b /wait ghostreef.exe check ch*.txt'
}

a_bot_plays() {
    expect '"end":"game-over"' ghostreef sim --json --bot-seconds 60 --bot "$bot log bot.log"
    expect '"type":"end"' tail --lines=1 bot.log
}

# A link keeps the old file in sight: one that was written in place would change under it.
saving_replaces_a_file_whole() {
    ghostreef sim --ticks 100 --record game.replay >/dev/null
    ln game.replay old.replay
    ghostreef sim --ticks 200 --record game.replay >/dev/null
    expect '"ticks":100' ghostreef replay --verify --json old.replay
    expect '"ticks":200' ghostreef replay --verify --json game.replay
    [[ -z $(find . -name '*.tmp') ]] || fail "A temporary file was left"
}

start_wine
check only_dlls_of_windows_are_needed the_licences_are_there the_program_has_its_resources_and_no_console \
    golden_replays_give_their_hashes paths_with_accents_open packs_open pipes_and_exit_codes_work \
    commands_print_in_a_console a_bot_plays saving_replaces_a_file_whole
