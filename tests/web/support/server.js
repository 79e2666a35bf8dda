import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const subfolder = "/games/reef/";

/** Serves a folder as a plain host would, from a subfolder, on loopback. */
export async function serve(folder) {
    const host = {
        folder,
        /** Each answer's path and size. */
        served: [],
        /** By a file's name: answers in the server's place. */
        faults: {},
        close() {
            server.closeAllConnections();
            server.close();
        },
    };
    const server = createServer(async (request, response) => {
        const { pathname } = new URL(request.url, host.url);
        const name = pathname.slice(subfolder.length) || "index.html";
        const bytes = pathname.startsWith(subfolder) &&
            await readFile(path.join(host.folder, name)).catch(() => null);
        host.served.push({ name, size: bytes ? bytes.length : 0 });
        if (!bytes) return response.writeHead(404).end();
        response.writeHead(200, {
            "Content-Type": types[path.extname(name)] ?? "application/octet-stream",
            "Content-Length": bytes.length,
        });
        const fault = host.faults[path.basename(name)];
        return fault ? fault(response, bytes) : response.end(bytes);
    });
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    host.url = `http://127.0.0.1:${server.address().port}${subfolder}`;
    return host;
}

export function cutHalfWay(response, bytes) {
    response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
}
