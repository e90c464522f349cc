import { defaultSeed, parseSeed, randomNumbers } from '../../src/verify/seed.js';

test.each([
  ['0', 0],
  ['  42  ', 42],
  ['9007199254740991', 2 ** 53 - 1],
])('%j is the seed %d', (text, seed) => {
  expect(parseSeed(text)).toBe(seed);
});

test.each(['', '-1', '+1', '1.', '1e3', '0x10', '9007199254740992'])('%j is no seed', (text) => {
  const message = `The seed "${text}" is not a whole number.`;
  const fix = 'Give one from 0 to 2^53 - 1, such as 42.';
  expect(() => parseSeed(text)).toThrow(expect.objectContaining({ code: 'usage', message, fix }));
});

test("the default seed is the start of the manifest's digest, or 0", () => {
  expect([defaultSeed('000000ff12345678'), defaultSeed(undefined)]).toEqual([255, 0]);
});

// A seed in a receipt or a bug report must give the same corruptions on any machine.
test.each([
  [0, 0, [3150458868, 129135820]],
  [0, 1, [2020998835, 3102190091]],
  [2 ** 40 + 7, 0, [658896010, 1826951336]],
])('the seed %d and the stream %d always give the same numbers', (seed, stream, numbers) => {
  const next = randomNumbers(seed, stream);
  expect([next(), next()]).toEqual(numbers);
});
