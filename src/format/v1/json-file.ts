// The bytes of a JSON file are part of format 1: verify writes old passports again, and compares digests.
import { MemoryFile } from '../../files/stored-file.js';

/** Generated JSON, indented and stable. Its value can be read without writing and parsing it. */
export class JsonFile extends MemoryFile {
  readonly value: () => unknown;

  constructor(make: () => unknown, serialize: (value: unknown) => string = stableJson) {
    let made: unknown;
    const value = (): unknown => (made ??= make());
    super(() => serialize(value()));
    this.value = value;
  }
}

export function stableJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
