/** The WebAssembly module, in LZMA and then in base64. The build writes it as binary.js. */
export const binary: string;
