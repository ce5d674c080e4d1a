// What plugin.py puts in front of terms.js and answers.js.
declare const materialsWorker: string;
declare const synonyms: [other: string, ours: string][];
// What a worker has, and what Material's worker leaves behind.
declare function importScripts(address: string): void;
// biome-ignore lint/suspicious/noExplicitAny: Material's copy of lunr comes without types
declare const lunr: any;
