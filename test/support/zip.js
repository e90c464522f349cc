import { crc32, deflateRawSync } from 'node:zlib';

/** A zip with exactly the entries given, however wrong: [name, content, {size, mode, localName}]. */
export function zipOf(entries) {
  const [locals, centrals] = [[], []];
  let offset = 0;
  for (const [name, content, { size = content.length, mode = 0o100644, localName = name } = {}] of entries) {
    const data = deflateRawSync(content);
    const shared = Buffer.alloc(26);
    shared.writeUInt16LE(20, 0);
    shared.writeUInt16LE(8, 4);
    shared.writeUInt32LE(crc32(content), 10);
    shared.writeUInt32LE(data.length, 14);
    shared.writeUInt32LE(size, 18);
    shared.writeUInt16LE(Buffer.byteLength(name), 22);
    const placement = Buffer.alloc(14);
    placement.writeUInt32LE(mode * 0x10000, 6);
    placement.writeUInt32LE(offset, 10);
    locals.push(Buffer.concat([Buffer.from('PK\x03\x04'), shared, Buffer.from(localName), data]));
    centrals.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\x03'), shared, placement, Buffer.from(name)]));
    offset += locals.at(-1).length;
  }
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(Buffer.concat(centrals).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...locals, ...centrals, end]);
}
