import { savedLike } from '../../src/format/v1/text-encoding.js';
import { decodeText, glimpseText } from '../../src/input/decode.js';

const TEXT = 'name: Zoë 🙂\r\n';
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};

describe.each(Object.entries(ENCODINGS))('%s', (_name, encoded) => {
  test.each(['', '\ufeff'])('is read, and written back as it was saved (%#)', (mark) => {
    const bytes = encoded(mark + TEXT);
    expect(decodeText(bytes)).toBe(TEXT);
    expect(savedLike(bytes, 'a: é\n')).toEqual(encoded(`${mark}a: é\n`));
  });

  test('that is cut inside a character is no text, though its start can be seen', () => {
    const bytes = encoded('a: 🙂').subarray(0, -1);
    expect([decodeText(bytes), glimpseText(bytes).slice(0, 3)]).toEqual([undefined, 'a: ']);
  });
});

test('half a surrogate pair in UTF-16 does not keep a file from opening', () => {
  expect(decodeText(ENCODINGS['UTF-16LE']('# \ud800\na: 1'))).toBe('# \ud800\na: 1');
});

test('a code page is not guessed at', () => {
  expect(decodeText(Buffer.from('name: Zoë', 'latin1'))).toBeUndefined();
});
