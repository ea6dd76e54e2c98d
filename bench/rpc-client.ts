import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { isJsonObject } from '../src/json.js';
import { pick } from './answers.js';

export interface Command {
  program: string;
  args?: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const NEWLINE = 0x0a;
const STDERR_KEPT = 2000;

/** JSON-RPC over stdio and nothing more, so that the client adds little to either side's time. */
export class RpcClient {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<void>;
  readonly #waiting = new Map<unknown, (reply: Record<string, unknown>) => void>();
  #partialLine: Buffer[] = [];
  #stderr = '';
  #lastId = 0;
  #hasEnded = false;

  constructor({ program, args = [], cwd, env }: Command) {
    this.#child = spawn(program, args, { cwd, env });
    this.#child.stdout.on('data', (bytes: Buffer) => this.#receive(bytes));
    this.#child.stderr.on('data', (bytes: Buffer) => {
      this.#stderr = (this.#stderr + bytes.toString()).slice(-STDERR_KEPT);
    });
    this.#closed = new Promise((closed) => {
      this.#child.on('exit', () => {
        this.#hasEnded = true;
        for (const answer of this.#waiting.values()) answer({ error: this.#stderr });
        closed();
      });
    });
  }

  /** Starts an MCP server and greets it. */
  static async connect(command: Command): Promise<RpcClient> {
    const client = new RpcClient(command);
    const clientInfo = { name: 'bench', version: '1' };
    const greeting = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo };
    await client.request('initialize', greeting);
    client.#send({ method: 'notifications/initialized' });
    return client;
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  request(method: string, params: object = {}): Promise<unknown> {
    if (this.#hasEnded) throw new Error(`The server has ended: ${this.#stderr}`);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ result, error }) => {
        this.#waiting.delete(id);
        if (error === undefined) resolve(result);
        else reject(new Error(`${method} failed: ${JSON.stringify(error)}`));
      });
      this.#send({ id, method, params });
    });
  }

  /** Calls a tool and returns its envelope. */
  async call(name: string, args: object): Promise<unknown> {
    const result = await this.request('tools/call', { name, arguments: args });
    return pick(result, 'structuredContent')[0];
  }

  close(): Promise<void> {
    this.#child.stdin.end();
    return this.#closed;
  }

  #send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }

  #receive(bytes: Buffer): void {
    let start = 0;
    for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      const line = Buffer.concat([...this.#partialLine, bytes.subarray(start, end)]);
      this.#partialLine = [];
      const message: unknown = JSON.parse(line.toString());
      if (isJsonObject(message)) this.#waiting.get(message['id'])?.(message);
    }
    if (start < bytes.length) this.#partialLine.push(bytes.subarray(start));
  }
}
