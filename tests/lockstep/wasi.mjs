// Runs a WebAssembly program that was built for WASI.
import { readFileSync } from "node:fs";
import process from "node:process";
import { WASI } from "node:wasi";

// Node.js 20 needs the version, and Node.js 18 ignores it.
const options = { version: /** @type {const} */ ("preview1"), returnOnExit: true };
const wasi = new WASI(options);
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {
  wasi_snapshot_preview1: wasi.wasiImport,
});
process.exitCode = wasi.start(instance);
