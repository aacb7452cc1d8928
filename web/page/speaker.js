// Plays the sounds that the game makes.

/** @type {AudioContext | undefined} */
let context;

// A browser lets sound start only from within a press.
for (const press of ["pointerup", "keydown"]) addEventListener(press, () => context?.resume(), { capture: true });

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  context ??= new AudioContext();
  // Sounds that were held back would all come at once.
  if (context.state !== "running" && !navigator.userActivation?.isActive) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
