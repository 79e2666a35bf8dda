/** @import { Files, Game } from "./game.js" */

/**
 * Calls one of the game's functions that take a text.
 * @param {Game} game
 * @param {(address: number) => void} call
 * @param {string} text
 */
export function send(game, call, text) {
    // Not on the stack, which a pasted text could overflow.
    const address = game.stringToNewUTF8(text);
    call(address);
    game._free(address);
}

/**
 * Writes a file where the game can read it, with its folders. The game keeps `bytes` itself.
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function put(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes, { canOwn: true });
}

/** @param {string} id */
export function element(id) {
    return /** @type {HTMLInputElement} */ (document.getElementById(id));
}
