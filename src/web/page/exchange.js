// Files and text on their way into the game and out of it.

/** @import { Game } from "./game.js" */
import { element, put, send } from "./calls.js";
import { words } from "./words.js";

let arrivals = 0;

/**
 * A file, or a pack's folder with all that is in it.
 * @param {Game} game
 * @param {FileSystemEntry} entry
 * @param {string} folder
 */
async function takeEntry(game, entry, folder) {
    const path = `${folder}/${entry.name}`;
    if (entry.isFile) {
        const found = /** @type {FileSystemFileEntry} */ (entry);
        return takeFile(game, await new Promise((done, fail) => found.file(done, fail)), path);
    }
    game.FS.mkdirTree(path);
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const some = await new Promise((done, fail) => reader.readEntries(done, fail));
        if (some.length === 0) return;
        for (const inner of some) await takeEntry(game, inner, path);
    }
}

/**
 * @param {Game} game
 * @param {File} file
 * @param {string} path
 */
async function takeFile(game, file, path) {
    put(game.FS, path, new Uint8Array(await file.arrayBuffer()));
}

/**
 * @param {Game} game
 * @param {File} file
 * @param {FileSystemEntry | null} [entry]
 */
async function open(game, file, entry) {
    const folder = `/opened/${++arrivals}`;
    const path = `${folder}/${file.name}`;
    try {
        await (entry?.isDirectory ? takeEntry(game, entry, folder) : takeFile(game, file, path));
    } catch (error) {
        console.warn(error); // The game then says what it cannot read.
    }
    send(game, game._game_drop_file, path);
}

/** @param {Game} game */
export function takeFilesAndLinks(game) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        for (const item of event.dataTransfer?.items ?? []) {
            const file = item.getAsFile();
            if (file) open(game, file, item.webkitGetAsEntry());
        }
    });
    const picker = element("picker");
    picker.addEventListener("change", () => {
        for (const file of picker.files ?? []) open(game, file);
        picker.value = "";
    });

    const openLink = () => {
        const bottle = location.hash.slice(1);
        // Or loading the page again would open it again.
        history.replaceState(null, "", location.pathname + location.search);
        if (bottle) send(game, game._game_open_bottle, bottle);
    };
    addEventListener("hashchange", openLink);
    openLink();
}

/**
 * @param {Game} game
 * @param {string} path
 */
export function download(game, path) {
    const href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
    Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        prompt(words.copy, text);
    }
}

/** @param {Game} game */
export async function askToPaste(game) {
    let text;
    try {
        text = await navigator.clipboard.readText();
    } catch {
        text = prompt(words.paste);
    }
    if (text !== null) send(game, game._game_open_bottle, text);
}
