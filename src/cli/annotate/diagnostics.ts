import { SingleBar } from 'cli-progress';

const MAX_WARNINGS = 20;

/** All that goes to standard error: faults, warnings and, on a terminal, a progress bar. */
export class Diagnostics {
  faults = 0;
  private readonly warned = new Set<string>();
  private readonly bar = new SingleBar({
    format: '{bar} {percentage}%  {eta_formatted} left',
    clearOnComplete: true,
    // Leaves the terminal's state alone, so that an interrupt has nothing to restore.
    linewrap: true,
  });

  /** Does nothing unless standard error is a terminal. */
  showProgress(totalBytes: number): (bytesRead: number) => void {
    this.bar.start(totalBytes, 0);
    return (bytesRead) => this.bar.update(bytesRead);
  }

  endProgress(): void {
    this.bar.stop();
  }

  note(message: string): void {
    const overBar = process.stderr.isTTY ? '\r\u001B[K' : '';
    // Text from a file must not steer the terminal.
    process.stderr.write(`${overBar}${message.replace(/\p{Cc}/gu, ' ')}\n`);
  }

  fault(place: string, message: string): void {
    this.faults++;
    this.note(`${place}: error: ${message}`);
  }

  /** A warning that holds for many spectra is printed for the first. */
  warn(place: string, message: string): void {
    if (this.warned.has(message) || this.warned.size > MAX_WARNINGS) return;
    this.warned.add(message);
    if (this.warned.size <= MAX_WARNINGS) this.note(`${place}: warning: ${message}`);
    else this.note('Further warnings are not printed; --format jsonl has those of each spectrum.');
  }
}
