// Runs the built command in a thread that stays loaded, which takes a tenth of the time of a new process. What only a
// process has, such as pipes, signals and its own id, is tested with `project` itself.
import { pathToFileURL } from "node:url";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { BIN, project } from "./project.js";

const { port1, port2 } = new MessageChannel();
/** 1 while the thread has a command to run. */
const busy = new Int32Array(new SharedArrayBuffer(4));
const workerData = { port: port2, busy, command: pathToFileURL(BIN).href };
new Worker(new URL("warm-thread.js", import.meta.url), { workerData, transferList: [port2], execArgv: [] }).unref();

/** With `isMerged`, `stdout` has all that is printed, in its order. */
export function runWarm(folder, args, input = "", isMerged = false) {
  const before = process.cwd();
  process.chdir(folder);
  port1.postMessage({ args, input, isMerged });
  Atomics.store(busy, 0, 1);
  Atomics.notify(busy, 0);
  Atomics.wait(busy, 0, 1, 100_000);
  process.chdir(before);
  const answer = receiveMessageOnPort(port1);
  if (!answer) throw new Error(`tanteo ${args.join(" ")} did not end.`);
  return answer.message;
}

export function warmProject(files = {}) {
  const folder = project(files);
  return {
    ...folder,
    tanteo: (...args) => runWarm(folder.root, args),
    pipe: (input, ...args) => runWarm(folder.root, args, input),
  };
}
