// What scripts/bundle-app.mjs supplies.

declare module "clusterlab-engine" {
  export default function createEngine(options: object): Promise<import("./engine.ts").Engine>;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.svg" {
  const text: string;
  export default text;
}
