import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "./desktop.js";
import { serve } from "./server.js";

/** The lines that replay_probe prints in this browser. */
export async function probeInBrowser(browser, rounds, files) {
    const host = await serve(path.join(build, "tests/web"));
    const page = await browser.newPage();
    try {
        await page.goto(`${host.url}replay_probe.js`);
        return await page.evaluate(async ([count, replays]) => {
            const lines = [];
            const { default: create } = await import(location.href);
            const probe = await create({ print: (line) => lines.push(line) });
            replays.forEach((bytes, index) => probe.FS.writeFile(`/${index}`, new Uint8Array(bytes)));
            probe.callMain([String(count), ...replays.map((_, index) => `/${index}`)]);
            return lines;
        }, [rounds, files.map((file) => [...readFileSync(file)])]);
    } finally {
        await page.close();
        host.close();
    }
}
