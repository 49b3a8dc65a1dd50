import { defineConfig } from 'vitest/config';

// These stand apart from `npm test`, since each integration has its own packages to install and build first.
export default defineConfig({
  test: {
    include: ['test/integrations/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    testTimeout: 120_000,
  },
});
