// The other side of warm.ts. As in a process, a command is over when nothing is left to wait for.
import { Readable } from "node:stream";
import { receiveMessageOnPort, workerData } from "node:worker_threads";

const { port, busy, command } = workerData;
let job;
let printed;
let loaded;

for (const name of ["stdout", "stderr"]) {
  process[name].write = (text) => {
    printed[job.isMerged ? "stdout" : name] += text;
    return true;
  };
}

function runNext() {
  Atomics.wait(busy, 0, 0);
  job = receiveMessageOnPort(port).message;
  const { args, input } = job;
  printed = { stdout: "", stderr: "" };
  process.argv = [process.execPath, "tanteo", ...args];
  process.exitCode = 0;
  Object.defineProperty(process, "stdin", { value: Readable.from([Buffer.from(input)]), configurable: true });
  // Loading the command runs it for the first time.
  if (loaded) setImmediate(() => loaded.main());
  else void import(command).then((exports) => (loaded = exports));
}

process.on("uncaughtException", (error) => {
  printed.stderr += error.stack;
  process.exitCode = 1;
});

process.on("beforeExit", () => {
  port.postMessage({ status: process.exitCode, ...printed });
  Atomics.store(busy, 0, 0);
  Atomics.notify(busy, 0);
  runNext();
});

runNext();
