import { MessageChannel, type MessagePort, parentPort, Worker } from 'node:worker_threads';

import { packageFile } from './package.js';

/* Drawing takes up to seconds, and the server has to answer its host meanwhile. */

interface Order<Input> {
  input: Input;
  port: MessagePort;
}

type Answer<Output> = { output: Output } | { error: Error };

/**
 * A function that runs in a thread of its own, started on first use. `entry` names the bundle that
 * calls `serve`. Only a call under way keeps the process alive.
 */
export function inThread<Input, Output>(entry: string): (input: Input) => Promise<Output> {
  let worker: Worker | undefined;
  let crash: Error | undefined;
  const start = () => {
    const started = new Worker(packageFile('dist', 'threads', `${entry}.js`));
    started.on('error', (error) => (crash = error));
    started.on('exit', () => (worker = undefined));
    started.unref();
    return started;
  };
  return (input) =>
    new Promise((resolve, reject) => {
      const { port1, port2: port } = new MessageChannel();
      port1.once('message', (answer: Answer<Output>) =>
        'error' in answer ? reject(answer.error) : resolve(answer.output),
      );
      port1.once('close', () => reject(crash ?? new Error(`The ${entry} thread ended.`)));
      worker ??= start();
      worker.postMessage({ input, port } satisfies Order<Input>, [port]);
    });
}

/** The thread's side of `inThread`. */
export function serve<Input, Output>(task: (input: Input) => Output | Promise<Output>): void {
  const answer = async (input: Input): Promise<Answer<Output>> => {
    try {
      return { output: await task(input) };
    } catch (error) {
      return { error: error instanceof Error ? error : new Error(String(error)) };
    }
  };
  parentPort?.on('message', ({ input, port }: Order<Input>) => {
    void answer(input).then((reply) => port.postMessage(reply));
  });
}
