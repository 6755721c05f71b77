const MAX_HEAD_BYTES = 4 * 1024 * 1024;
const MAX_TAIL_BYTES = 2 * 1024 * 1024;

/** Collects a process's output in bounded memory. Past the limit it keeps the start and the end. */
export class OutputBuffer {
  readonly #headChunks: Buffer[] = [];
  #tailChunks: Buffer[] = [];
  #headBytes = 0;
  #tailBytes = 0;
  #droppedBytes = 0;

  append(chunk: Buffer): void {
    if (this.#headBytes < MAX_HEAD_BYTES) {
      this.#headChunks.push(chunk);
      this.#headBytes += chunk.length;
      return;
    }
    this.#tailChunks.push(chunk);
    this.#tailBytes += chunk.length;
    if (this.#tailBytes <= 2 * MAX_TAIL_BYTES) return;
    this.#tailChunks = [Buffer.concat(this.#tailChunks).subarray(-MAX_TAIL_BYTES)];
    this.#droppedBytes += this.#tailBytes - MAX_TAIL_BYTES;
    this.#tailBytes = MAX_TAIL_BYTES;
  }

  toString(): string {
    if (this.#droppedBytes === 0) return Buffer.concat([...this.#headChunks, ...this.#tailChunks]).toString();
    // The lines at the cut are dropped, because masking cannot recognise part of a credential.
    const head = Buffer.concat(this.#headChunks).toString();
    const tail = Buffer.concat(this.#tailChunks).toString();
    return `${head.slice(0, head.lastIndexOf("\n") + 1)}[${this.#droppedBytes} bytes left out]${tail.slice(Math.max(0, tail.indexOf("\n")))}`;
  }
}
