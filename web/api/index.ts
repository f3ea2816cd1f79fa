// The JavaScript library. core.d.mts is its documented face, and ships as its types.
import type * as Api from "./core.d.mts";
import { run } from "./engine.ts";
import { dataInput, labelsInput, settingsInput, textInput } from "./input.ts";

async function call<Result>(command: string, data: unknown, options: unknown = {}, labels?: Int32Array) {
  const input = { ...dataInput(data), labels };
  return run<Result>(command, input, [...settingsInput(options), ...settingsInput({ as: input.as })]);
}

export const kmeans: typeof Api.kmeans = (points, options) => call("kmeans", points, options);

export const elbow: typeof Api.elbow = async (points, options) => {
  const { classes, labels } = Object(points);
  return call("elbow", points, options, classes && labelsInput(labels));
};

export const tree: typeof Api.tree = (items, options) => call("tree", items, options);

export const silhouette: typeof Api.silhouette = async (points, labels, options) =>
  call("silhouette", points, options, labelsInput(labels));

export const readTable: typeof Api.readTable = async (text, options = {}) =>
  run("inspect", textInput(text), settingsInput(options));
