const common = {
  testEnvironment: 'node',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/(dist|build|\\.tools|\\.stryker-tmp)/'],
  setupFilesAfterEnv: ['<rootDir>/test/support/clean-up.js'],
};

export default {
  testTimeout: 120_000,
  globalSetup: '<rootDir>/test/support/empty-home.js',
  maxWorkers: '100%',
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: ['<rootDir>/test/**/*.test.js'],
      setupFiles: ['<rootDir>/test/support/no-routed-lab.js'],
      testPathIgnorePatterns: ['<rootDir>/test/system/'],
    },
    { ...common, displayName: 'system', testMatch: ['<rootDir>/test/system/**/*.test.js'] },
  ],
};
