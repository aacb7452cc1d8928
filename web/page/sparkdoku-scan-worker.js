// Decodes a picture and reads it, off the page's thread. Its name starts as the reader's other files' do.

self.onmessage = ({ data }) => answer(data).catch(reportError);

/** @param {{ script: string, module: WebAssembly.Module, request: { picture: Blob, side: number } }} message */
async function answer({ script, module, request: { picture, side } }) {
  const bitmap = await createImageBitmap(picture).catch(() => null);
  if (!bitmap) return postMessage(null);
  const { width, height, data } = shrink(bitmap, side);
  bitmap.close();
  const reader = await import(script);
  await reader.default({ module_or_path: module });
  const { result, photo } = reader.scan(width, height, new Uint8Array(data.buffer));
  postMessage({ result, photo }, { transfer: [photo.buffer] });
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number} side
 * @returns {ImageData}
 */
function shrink(bitmap, side) {
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.max(1, Math.round(length * scale)));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas to shrink the picture on");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
