import { write } from 'node:fs';

const MOST_WAITING_BYTES = 1024 * 1024;
const RETRY_MS = 200;

/**
 * Never makes the server wait: not for a full disk, an unread pipe, or a Windows console in which
 * text is selected. Lines wait up to a point, and are then dropped and counted. pino's own
 * destination would block, either at once or when the process ends.
 */
export class StandardOutput {
  private waiting: Buffer[] = [];
  private waitingBytes = 0;
  private dropped = 0;

  write(line: string): void {
    if (this.waitingBytes > MOST_WAITING_BYTES) return void this.dropped++;
    const isIdle = this.waitingBytes === 0;
    const bytes = Buffer.from(line);
    this.waiting.push(bytes);
    this.waitingBytes += bytes.length;
    if (isIdle) this.send();
  }

  private send(bytes = Buffer.concat(this.waiting.splice(0))): void {
    write(1, bytes, (error, written) => {
      if (error) return void setTimeout(() => this.send(bytes), RETRY_MS).unref();
      this.waitingBytes -= written;
      if (written < bytes.length) this.send(bytes.subarray(written));
      else if (this.waitingBytes > 0) this.send();
      else if (this.dropped > 0) this.reportDropped();
    });
  }

  private reportDropped(): void {
    const msg = `${this.dropped} lines were dropped while the log could not be written`;
    this.dropped = 0;
    this.write(`${JSON.stringify({ level: 'warn', time: new Date(), msg })}\n`);
  }
}
