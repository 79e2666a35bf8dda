// The types of game.js, which Emscripten writes. Its functions are those of exports.cpp.

export interface Files {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
    stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
    lstat(path: string): { mode: number };
    isDir(mode: number): boolean;
    utime(path: string, accessed: number, changed: number): void;
    rename(from: string, to: string): void;
    symlink(target: string, link: string): void;
    unlink(path: string): void;
    rmdir(path: string): void;
}

export interface Game {
    FS: Files;
    SDL2?: { audioContext?: AudioContext };
    stringToNewUTF8(text: string): number;
    _free(address: number): void;
    _game_start(site: number, expectsTouch: boolean): void;
    _game_stop(): void;
    _game_frame(milliseconds: number): number;
    _game_takes_text(): number;
    _game_interrupt(): void;
    _game_assets_arrived(): void;
    _game_assets_failed(): void;
    _game_storage_failed(isFull: boolean): void;
    _game_merge_files(folder: number): void;
    _game_files_changed(): void;
    _game_drop_file(path: number): void;
    _game_refuse_file(name: number, mostMebibytes: number): void;
    _game_open_bottle(text: number): void;
    _game_set_clipboard(text: number): void;
    _game_type(letter: number): void;
    _game_erase(): void;
    _game_enter(): void;
}

export default function createGame(options: object): Promise<Game>;
