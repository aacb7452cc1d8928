// Answers a request to the converter, off the page's thread.

self.onmessage = ({ data }) => answer(data).catch(reportError);

/** @param {{ script: string, module: WebAssembly.Module, request: string }} message */
async function answer({ script, module, request }) {
  const converter = await import(script);
  await converter.default({ module_or_path: module });
  postMessage(converter.answer(request));
}
