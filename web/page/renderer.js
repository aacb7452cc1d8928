// Choosing between WebGPU and WebGL2, and noticing when the GPU is lost.

import { files } from "./download.js";
import { canvas } from "./surface.js";

/** @typedef {"webgl2" | "webgpu"} Renderer */

const asked = new URLSearchParams(location.search).get("renderer");

/** @type {Renderer | undefined} */
export const forced = asked === "webgl2" || asked === "webgpu" ? asked : undefined;

/** Holds the name of the bundle that failed, so that a new release is tried again. */
const FAILED = "sparkdoku-webgpu-failed";
const webgpuBundle = files["sparkdoku-webgpu_bg.wasm"]?.url;

/** @returns {Promise<Renderer | undefined>} Nothing, if the browser has none that will do. */
export async function chooseRenderer() {
  const mayTry = webgpuBundle && forced !== "webgl2" && (forced || !hasFailedBefore());
  const adapter = mayTry ? await navigator.gpu?.requestAdapter().catch(() => null) : null;
  // A software adapter is slower than WebGL2.
  if (adapter && (forced || !adapter.info?.isFallbackAdapter)) return "webgpu";
  const context = forced === "webgpu" ? null : document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context ? "webgl2" : undefined;
}

/** @returns {boolean} */
function hasFailedBefore() {
  try {
    return localStorage.getItem(FAILED) === webgpuBundle;
  } catch {
    // With nowhere to note a failure, there would be no way back from one.
    return true;
  }
}

/** @returns {boolean} Whether the next load will take WebGL2. */
export function giveUpWebGpu() {
  try {
    localStorage.setItem(FAILED, webgpuBundle);
    return true;
  } catch {
    return false;
  }
}

/** @param {() => void} lost */
export function onGpuLost(lost) {
  canvas.addEventListener("webglcontextlost", lost);
  if (!globalThis.GPUAdapter) return;
  // The game asks for its device itself, so this is the one place to see it.
  const { requestDevice } = GPUAdapter.prototype;
  /** @param {GPUDeviceDescriptor} [descriptor] */
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    device.lost.then(lost);
    device.addEventListener("uncapturederror", lost);
    return device;
  };
}
