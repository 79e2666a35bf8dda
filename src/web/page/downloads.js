/** @import { Files } from "./game.js" */
import { put } from "./calls.js";

/**
 * Each download is gzipped by us, since a host may not do it. One that is cut or changed fails
 * gzip's own check.
 * @param {string} name
 * @param {(bytes: number) => void} [arrived]
 */
export async function download(name, arrived) {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream({
        transform(chunk, out) {
            arrived?.(chunk.length);
            out.enqueue(chunk);
        },
    });
    const unzipped = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(unzipped).arrayBuffer();
}

/**
 * A bundle is a line of JSON with each file's path and size, and then the files.
 * @param {Files} files
 * @param {ArrayBuffer} bundle
 */
export function unpack(files, bundle) {
    const bytes = new Uint8Array(bundle);
    let at = bytes.indexOf(10) + 1;
    for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
        put(files, `/game/${path}`, bytes.subarray(at, at + size));
        at += size;
    }
}
