// Keeps the folder /files, which the game reads and writes in memory, in IndexedDB.
//
// Every save adds the next revision number. If another tab has taken it, the save fails whole: this
// tab then takes that tab's changes, has the game merge what both have changed, and tries again.

/** @import { Files, Game } from "./game.js" */
import { put, send } from "./calls.js";

/** @typedef {{ path: string, bytes: Uint8Array, time: number, revision: number }} StoredFile */

const root = "/files";
const revisionsKept = 10_000;
const smallFileBytes = 100_000;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
    return new Promise((done, fail) => {
        const request = indexedDB.open("ghostreef", 1);
        request.onupgradeneeded = () => {
            request.result.createObjectStore("files", { keyPath: "path" }).createIndex("revision", "revision");
            request.result.createObjectStore("revisions");
        };
        request.onsuccess = () => done(request.result);
        request.onerror = () => fail(request.error);
    });
}

/** @param {IDBTransaction} transaction */
function finished(transaction) {
    return new Promise((done, fail) => {
        transaction.oncomplete = done;
        transaction.onabort = () => fail(transaction.error);
    });
}

/**
 * Each file's path, and the number of its node. The game never writes into a file: it renames a new
 * one over it, so a changed file has a new number.
 * @param {Files} files
 * @param {Map<string, number>} found
 */
function list(files, folder = "", found = new Map()) {
    for (const name of files.readdir(`${root}/${folder}`)) {
        if (/^\.\.?$|^\.ghostreef-.*\.tmp$|\.lock$/.test(name)) continue;
        const { ino, mode } = files.stat(`${root}/${folder}${name}`);
        if (files.isDir(mode)) list(files, `${folder}${name}/`, found);
        else found.set(folder + name, ino);
    }
    return found;
}

/**
 * A pack's folder is merged as a whole, and any other file by itself.
 * @param {string} path
 */
function unitOf(path) {
    return /^maps\/[^/]+\//.exec(path)?.[0] ?? path;
}

export class Storage {
    /** @type {Map<string, number>} As `list` gives it, of the files that are stored. */
    #stored = new Map();
    #revision = 0;
    /** @type {Promise<unknown>} */
    #work = Promise.resolve();
    #isDue = false;
    #retry = 0;
    #merges = 0;
    #otherTabs = new BroadcastChannel("ghostreef");
    #game;
    /** @type {IDBDatabase | null} */
    #database = null;

    /** @param {Game} game */
    constructor(game) {
        this.#game = game;
    }

    /**
     * Reads all that is stored, and from then on keeps up with the game and with other tabs.
     * Returns whether it could.
     */
    async start() {
        const files = this.#game.FS;
        const { rename, symlink, unlink } = files;
        files.rename = (from, to) => (rename(from, to), this.#saveSoon());
        files.symlink = (to, link) => (symlink(to, link), this.#saveSoon());
        files.unlink = (path) => (unlink(path), this.#saveSoon());
        const catchUp = () => this.#queue(() => this.#pull());
        this.#otherTabs.onmessage = catchUp;
        document.addEventListener("visibilitychange", () => document.hidden || catchUp());
        await catchUp();
        return this.#retry === 0;
    }

    /** @param {() => Promise<unknown>} job */
    #queue(job) {
        return (this.#work = this.#work.then(job).catch(async (error) => {
            console.warn(error);
            const isFull = error?.name === "QuotaExceededError";
            if (this.#retry === 0) this.#game._game_storage_failed(isFull);
            this.#retry ||= setInterval(() => this.#saveSoon(), 5000);
            // One large file must not hold up the scores.
            if (isFull) return this.#push(smallFileBytes).catch(console.warn);
            // A phone may have closed it while the tab slept.
            this.#database?.close();
            this.#database = null;
        }));
    }

    #saveSoon() {
        if (this.#isDue) return;
        this.#isDue = true;
        this.#queue(async () => {
            this.#isDue = false;
            while (!(await this.#push(Infinity))) await this.#pull();
            clearInterval(this.#retry);
            this.#retry = 0;
        });
    }

    /**
     * Returns false if this tab must first look at what is stored.
     * @param {number} mostBytes A larger file is left for later, and then nothing is deleted.
     */
    async #push(mostBytes) {
        if (!this.#database) return false;
        const files = this.#game.FS;
        const now = list(files);
        const changed = [...now].filter(([path, node]) =>
            node !== this.#stored.get(path) && files.stat(`${root}/${path}`).size <= mostBytes);
        const gone = [...this.#stored.keys()].filter((path) => !now.has(path) && mostBytes === Infinity);
        if (changed.length + gone.length === 0) return true;

        const revision = this.#revision + 1;
        const transaction = this.#database.transaction(["files", "revisions"], "readwrite");
        transaction.objectStore("revisions").add(null, revision);
        transaction.objectStore("revisions").delete(revision - revisionsKept);
        for (const path of gone) transaction.objectStore("files").delete(path);
        for (const [path] of changed) {
            const time = files.stat(`${root}/${path}`).mtime.getTime();
            transaction.objectStore("files").put({ path, bytes: files.readFile(`${root}/${path}`), time, revision });
        }
        transaction.commit(); // Now, since the tab may be closing.
        try {
            await finished(transaction);
        } catch (error) {
            if (transaction.error?.name === "ConstraintError") return false;
            throw error;
        }
        for (const path of gone) this.#stored.delete(path);
        for (const [path, node] of changed) this.#stored.set(path, node);
        this.#revision = revision;
        this.#otherTabs.postMessage(revision);
        return true;
    }

    async #pull() {
        this.#database ??= await openDatabase();
        const transaction = this.#database.transaction(["files", "revisions"]);
        const paths = transaction.objectStore("files").getAllKeys();
        const newer = transaction.objectStore("files").index("revision").getAll(IDBKeyRange.lowerBound(this.#revision, true));
        const last = transaction.objectStore("revisions").openKeyCursor(null, "prev");
        await finished(transaction);
        const revision = Number(last.result?.key ?? 0);
        if (revision < this.#revision) {
            // The browser has cleared it, so all that this tab has is new to it.
            this.#stored.clear();
            this.#revision = 0;
            this.#saveSoon();
            return;
        }
        this.#revision = revision;

        const files = this.#game.FS;
        const now = list(files);
        const kept = new Set(paths.result);
        for (const [path, node] of this.#stored) {
            if (kept.has(path)) continue;
            if (now.get(path) === node) this.#remove(path);
            this.#stored.delete(path);
        }
        const theirs = /** @type {StoredFile[]} */ (newer.result);
        const isChanged = (/** @type {string} */ path) => now.has(path) && now.get(path) !== this.#stored.get(path);
        const clashes = new Set(theirs.map(({ path }) => path).filter(isChanged).map(unitOf));
        const ours = `/unmerged/${++this.#merges}`;
        for (const path of now.keys()) {
            if (clashes.has(unitOf(path)) && (kept.has(path) || isChanged(path)))
                put(files, `${ours}/${path}`, files.readFile(`${root}/${path}`));
        }
        for (const { path, bytes, time } of theirs) {
            const file = `${root}/${path}`;
            if (now.has(path)) files.unlink(file);
            put(files, file, bytes);
            files.utime(file, time, time);
            this.#stored.set(path, files.stat(file).ino);
        }
        if (clashes.size > 0) send(this.#game, this.#game._game_merge_files, ours);
        if (theirs.length > 0) this.#game._game_files_changed();
    }

    /**
     * With the folders that it leaves empty, or a deleted pack would still be listed.
     * @param {string} path
     */
    #remove(path) {
        const files = this.#game.FS;
        const parts = path.split("/");
        files.unlink(`${root}/${path}`);
        for (parts.pop(); parts.length > 0; parts.pop()) {
            const folder = `${root}/${parts.join("/")}`;
            // A pack that was dropped on this tab is a link.
            if (files.readdir(folder).length === 2) (files.isDir(files.lstat(folder).mode) ? files.rmdir : files.unlink)(folder);
        }
    }
}
