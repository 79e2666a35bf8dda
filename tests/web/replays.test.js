import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions } from "./support/browser.js";
import { Desktop, samples } from "./support/desktop.js";
import { probeInBrowser } from "./support/probe.js";

test("every golden replay gives its native hash", async (t) => {
    const desktop = new Desktop(t);
    const files = readdirSync(samples, { recursive: true })
        .filter((name) => name.endsWith(".replay"))
        .map((name) => path.join(samples, name));
    assert.ok(files.length >= 25);
    const browser = await chromium.launch(launchOptions);
    t.after(() => browser.close());

    const lines = await probeInBrowser(browser, 1, files);
    const native = files.map((file) => JSON.parse(desktop.run("replay", file, "--verify", "--json")).hash);
    assert.deepEqual(lines.map((line) => line.split(" ")[0]), native);
});
