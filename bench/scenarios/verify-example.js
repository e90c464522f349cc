export const verifyExample = {
  name: 'verify the example, controls included',
  args: ['dist/cli.js', 'verify', 'examples/synthetic'],
  maxRatio: 6,
};
