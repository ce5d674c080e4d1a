// config.js is written by ginrummy_site/assets.py.

export interface RuntimeFile {
  /** Relative to the shell's folder. */
  path: string;
  /** In bytes. */
  size: number;
}

export const runtime: {
  loader: RuntimeFile;
  glue: RuntimeFile;
  wasm: RuntimeFile;
  stdlib: RuntimeFile;
  app: RuntimeFile;
  lockFile: object;
};

/** Relative to the site's root, or null where the site does not work offline. */
export const serviceWorker: string | null;
