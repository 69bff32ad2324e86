// The C++ program, as a child process that answers each line of JSON with one line.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export class Brain {
  /** @type {((answer: string) => void)[]} */
  #waiting = [];
  #child;

  /** The names of the dex entries that it has been sent. @type {Set<string>} */
  knows = new Set();

  /** Rejects when the program ends. @type {Promise<never>} */
  death;

  /** @param {string} program */
  constructor(program) {
    const child = spawn(program, [], { stdio: ["pipe", "pipe", "inherit"] });
    this.#child = child;
    this.death = new Promise((_, reject) => {
      child.on("error", (error) => reject(new Error(`cannot run ${program}: ${error.message}`)));
      child.on("close", (status, signal) =>
        reject(new Error(`${program} ended early, with ${signal ?? `status ${status}`}`)),
      );
    });
    this.death.catch(() => {});
    child.stdin.on("error", () => {}); // A broken pipe is reported as the death that caused it.
    createInterface({ input: child.stdout }).on("line", (line) => this.#waiting.shift()?.(line));
  }

  /**
   * @param {object} question
   * @returns {Promise<string>} a choice, in the simulator's words
   */
  ask(question) {
    this.#child.stdin.write(`${JSON.stringify(question)}\n`);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  stop() {
    this.#child.kill();
  }
}
