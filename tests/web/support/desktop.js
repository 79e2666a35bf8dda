import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../../..");
export const build = path.join(root, "build-web");
export const samples = path.join(root, "tests/store/samples");

/** The desktop game, with a folder of its own that goes when the test ends. */
export class Desktop {
    constructor(test) {
        this.home = mkdtempSync(path.join(tmpdir(), "ghostreef-"));
        this.files = path.join(this.home, "ghostreef");
        test.after(() => rmSync(this.home, { recursive: true }));
    }

    run(...words) {
        const env = { ...process.env, XDG_DATA_HOME: this.home };
        return execFileSync(path.join(root, "build/ghostreef"), words, { env, cwd: this.home, encoding: "utf8" }).trim();
    }

    write(name, bytes) {
        const file = path.join(this.home, name);
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(file, bytes);
        return file;
    }
}
