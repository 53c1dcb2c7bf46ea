export default {
  displayName: 'angular',
  preset: '../../jest.preset.js',
  setupFilesAfterEnv: ['<rootDir>/test/setup.ts'],
  // Components in tests need Angular's own transform, for signal inputs.
  transform: {
    '/angular/test/.*\\.ts$': ['jest-preset-angular', { tsconfig: '<rootDir>/test/tsconfig.json' }],
  },
};
