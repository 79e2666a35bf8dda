import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { chromium } from "playwright-core";
import { build } from "./desktop.js";
import { serve } from "./server.js";

export const site = path.join(build, "site");

export const laptop = { viewport: { width: 960, height: 540 } };
const touch = { deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const phone = { viewport: { width: 844, height: 390 }, ...touch };
export const uprightPhone = { viewport: { width: 390, height: 844 }, ...touch };

export const launchOptions = {
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    // WebGL with no graphics card.
    args: ["--enable-unsafe-swiftshader"],
};

/**
 * A new browser and a host for it, until the test ends. The test fails if a page has thrown, or has
 * asked another origin for anything.
 */
export async function visit(test, device = laptop, folder = site) {
    const host = await serve(folder);
    const browser = await chromium.launch(launchOptions);
    const context = await browser.newContext({ locale: "en", ...device });
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(host.url).origin) faults.push(request.url());
    });
    test.after(async () => {
        await browser.close();
        host.close();
        assert.deepEqual(faults, []);
    });
    return { host, context };
}
