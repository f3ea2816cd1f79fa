import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const mediaTypes = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css" };

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Serves the project's folder, and pages that tests add, on a free loopback port. */
export async function serveSite() {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const body = added.get(path)?.body ?? (await readFile(join(root, path)).catch(() => null));
    const type = `${mediaTypes[extname(path)] ?? "text/plain"}; charset=utf-8`;
    response.writeHead(body === null ? 404 : 200, { "content-type": type, ...added.get(path)?.headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    /** Serves `body` and returns its address. */
    add(body, { name = `page-${added.size}.html`, headers = {} } = {}) {
      added.set(`/${name}`, { body, headers });
      return `${url}/${name}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function labTag(attributes = {}, content = "") {
  const quoted = (value) => String(value).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const list = Object.entries(attributes).map(([name, value]) => ` ${name}="${quoted(value)}"`);
  return `<cluster-lab${list.join("")}>${content}</cluster-lab>`;
}

/** A course page that loads the element. */
export function hostPage(body) {
  return `<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width"><script src="/dist/clusterlab.js"></script>
    <main>${body}</main></html>`;
}

/** A page that one lab fills. */
export function fullPage(attributes, content) {
  return hostPage(`<style>body { margin: 0 } cluster-lab { height: 100vh }</style>${labTag(attributes, content)}`);
}
