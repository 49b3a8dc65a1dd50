import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/browser/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
