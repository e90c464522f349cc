// sql.js opens one image in memory, and a store in use keeps its newest rows in a log beside it.
// The layout is that of https://www.sqlite.org/fileformat2.html#walformat.
const [HEADER, FRAME_HEADER] = [32, 24];
const MAGIC = 0x377f0682;

type Checksum = readonly [number, number];

function checksum(bytes: Buffer, [first, second]: Checksum, bigEndian: boolean): Checksum {
  const word = (at: number): number => (bigEndian ? bytes.readUInt32BE(at) : bytes.readUInt32LE(at));
  let [a, b] = [first, second];
  for (let at = 0; at < bytes.length; at += 8) {
    a = (a + word(at) + b) >>> 0;
    b = (b + word(at + 4) + a) >>> 0;
  }
  return [a, b];
}

/** The frames up to the last whole commit. Those after it are unfinished, or left from before a checkpoint. */
function committedFrames(log: Buffer): Buffer[] {
  const [pageSize, bigEndian] = [log.readUInt32BE(8), log.readUInt32BE(0) === MAGIC + 1];
  const frames: Buffer[] = [];
  let sum = checksum(log.subarray(0, 24), [0, 0], bigEndian);
  for (let at = HEADER; at + FRAME_HEADER + pageSize <= log.length; at += FRAME_HEADER + pageSize) {
    const frame = log.subarray(at, at + FRAME_HEADER + pageSize);
    sum = checksum(frame.subarray(FRAME_HEADER), checksum(frame.subarray(0, 8), sum, bigEndian), bigEndian);
    const salted = frame.subarray(8, 16).equals(log.subarray(16, 24));
    if (!salted || sum[0] !== frame.readUInt32BE(16) || sum[1] !== frame.readUInt32BE(20)) break;
    frames.push(frame);
  }
  return frames.slice(0, frames.findLastIndex((frame) => frame.readUInt32BE(4) !== 0) + 1);
}

/** The database as SQLite would see it, in one image. Undefined if the log is not one. */
export function withLog(database: Buffer, log: Buffer = Buffer.alloc(0)): Buffer | undefined {
  const logged = log.length >= HEADER;
  if (logged && (log.readUInt32BE(0) >>> 1 !== MAGIC >>> 1 || log.readUInt32BE(8) % 512 !== 0)) return undefined;
  const frames = logged ? committedFrames(log) : [];
  const last = frames.at(-1);
  const pageSize = last ? last.length - FRAME_HEADER : 0;
  const size = last ? Math.min(last.readUInt32BE(4) * pageSize, database.length + log.length) : database.length;
  const image = Buffer.alloc(size);
  database.copy(image);
  for (const frame of frames) {
    const start = (frame.readUInt32BE(0) - 1) * pageSize;
    if (start >= 0 && start < size) frame.copy(image, start, FRAME_HEADER);
  }
  // These two bytes would send SQLite looking for the log again.
  return size < 20 ? undefined : image.fill(1, 18, 20);
}
