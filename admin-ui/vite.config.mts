import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig } from 'vite';
import type { Plugin, UserConfig } from 'vite';
import { BUILD_TARGET } from '../scripts/oldest-browsers.mjs';
import { fewFiles } from './chunks.mjs';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const outDir = fromHere('../dist/admin-ui');

/** Over plain HTTP browsers ask for gzip only, so that is the one sibling worth writing. */
const precompress = (): Plugin => ({
  name: 'precompress',
  writeBundle({ dir = outDir }, bundle) {
    for (const file of Object.values(bundle)) {
      if (!/\.(js|css|html)$/.test(file.fileName)) continue;
      const content = file.type === 'chunk' ? file.code : file.source;
      writeFileSync(join(dir, `${file.fileName}.gz`), gzipSync(content, { level: 9 }));
    }
  },
});

const config: UserConfig = {
  root: fromHere('.'),
  plugins: [react(), precompress()],
  resolve: {
    alias: {
      '@': fromHere('src'),
      '@contract': fromHere('../api/contract/index.ts'),
      'object.entries': fromHere('src/app/i18n/objectEntries.cjs'),
    },
  },
  worker: { format: 'es' },
  build: {
    target: BUILD_TARGET,
    outDir,
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      preserveEntrySignatures: false,
      // Otherwise all that the contract or a feature exports would be part of the first screen.
      treeshake: {
        moduleSideEffects: (id) =>
          !/(src\/(features|domain|shared|spreadsheets)|api\/contract)\/.*\.tsx?$/.test(id),
      },
    },
  },
  server: { proxy: { '/api/': `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
};

export default defineConfig(async ({ command }) =>
  command === 'build' ? mergeConfig(config, await fewFiles(config)) : config,
);
