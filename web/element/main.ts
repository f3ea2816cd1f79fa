// The one script is both the element and its worker.
import { ClusterLab } from "./element.ts";
import { serveJobs } from "./worker.ts";

if (typeof document === "undefined") {
  if ("importScripts" in globalThis) serveJobs();
} else if (!customElements.get("cluster-lab")) {
  customElements.define("cluster-lab", ClusterLab);
}
