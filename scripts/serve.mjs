// Serves the project's folder to this computer alone, on the given port or a free one from 8000.
import { context } from "esbuild";

const server = await context({});
const wanted = process.argv[2] ? { port: Number(process.argv[2]) } : {};
const { port } = await server.serve({ servedir: ".", host: "127.0.0.1", ...wanted });
console.log(`Cluster Lab is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
