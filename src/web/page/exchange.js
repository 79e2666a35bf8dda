// Files and text on their way into the game and out of it.

/** @import { Game } from "./game.js" */
import { element, put, send } from "./calls.js";
import { words } from "./words.js";

// All of it is read into memory before the game can look at it.
const mostMebibytes = 256;

let arrivals = 0;

/**
 * Each file of a pack's folder, with its path.
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesOf(entry) {
    if (entry.isFile) {
        const found = /** @type {FileSystemFileEntry} */ (entry);
        yield [entry.fullPath, await new Promise((done, fail) => found.file(done, fail))];
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const some = await new Promise((done, fail) => reader.readEntries(done, fail));
        if (some.length === 0) return;
        for (const inner of some) yield* filesOf(inner);
    }
}

/**
 * @param {Game} game
 * @param {File} opened
 * @param {FileSystemEntry | null} [entry]
 */
async function open(game, opened, entry) {
    const folder = `/opened/${++arrivals}`;
    /** @type {[string, File][]} */
    const alone = [[`/${opened.name}`, opened]];
    const read = [];
    let bytes = 0;
    try {
        for await (const [path, file] of entry?.isDirectory ? filesOf(entry) : alone) {
            // A small file counts for more, so that a huge folder of them is refused soon too.
            bytes += Math.max(file.size, 16_384);
            if (bytes > mostMebibytes * 2 ** 20)
                return send(game, (name) => game._game_refuse_file(name, mostMebibytes), opened.name);
            read.push({ path, contents: new Uint8Array(await file.arrayBuffer()) });
        }
        if (entry?.isDirectory) game.FS.mkdirTree(`${folder}/${opened.name}`);
        for (const { path, contents } of read) put(game.FS, folder + path, contents);
    } catch (error) {
        console.warn(error); // The game then says that it cannot read it.
    }
    send(game, game._game_drop_file, `${folder}/${opened.name}`);
}

/** @param {Game} game */
export function takeFiles(game) {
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
}

/** @param {Game} game */
export function takeLinks(game) {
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
    await null; // A question must not come in the middle of a frame.
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        prompt(words.copy, text);
    }
}

/** @param {Game} game */
export async function askToPaste(game) {
    await null; // Likewise.
    let text;
    try {
        text = await navigator.clipboard.readText();
    } catch {
        text = prompt(words.paste);
    }
    if (text !== null) send(game, game._game_open_bottle, text);
}
