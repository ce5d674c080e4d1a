// Written by scripts/message_types.py. Do not edit.

export type Details = {
  fields?: Record<string, string>;
  keyboard?: boolean;
  repeat?: boolean;
  seconds?: number;
  text?: string;
};

export type SentEvent = {
  text: string;
  revision: string;
  details: Details;
};

export type Update = {
  id: string;
  kind: string;
  setup: string;
  query: string;
  changed: Array<[string, string | null]>;
  on_disk: boolean;
  now: number;
  today: string;
  token: number;
  event: SentEvent | null;
  records?: Record<string, string> | null;
  again?: boolean;
};

export type Preview = {
  id: string;
  kind: string;
  setup: string;
  query: string;
  changed: Array<[string, string | null]>;
  on_disk: boolean;
  now: number;
  today: string;
  preview: true;
  questions?: Array<string>;
};

export type Tone = [
  start: number,
  pitch: number,
  seconds: number,
  volume: number,
];

export type Fetch = [
  prefixes: Array<string>,
  writes: Record<string, string | null> | null,
];

export type Effects = {
  announce: string;
  focus: string;
  reveal: string;
  copy: string;
  copy_text: string;
  print_page: boolean;
  sound: Array<Tone>;
  download: [string, string] | null;
  utf_16: boolean;
  query: string | null;
  go: string | null;
  archive: Record<string, string | null>;
  fetch: Fetch | null;
};

export type Drawn = {
  html: string;
  revision: string;
  effects: Effects;
  notice: string;
  after: [number, string] | null;
  writes: Array<[string, string | null]>;
  reads: Array<string>;
  dated: boolean;
  fetched: boolean;
  summary: boolean;
  private: boolean;
  fresh: boolean;
  handled: boolean;
};

export type ArchiveRequest = {
  prefixes: Array<string>;
  writes: Record<string, string | null>;
};

export type Fetching = {
  fetch: ArchiveRequest;
};

export type Close = {
  close: number;
};

export type Host = {
  (request: Update | Preview): Promise<Drawn | Fetching>;
  (request: Close): Promise<null>;
};

export type Prepare = {
  prepare: number;
};

export type Expect = {
  expect: string;
};

export type Request = Update | Preview | Close | Prepare | Expect;

export type Source = {
  id: string;
  kind: string;
  setup: string;
  query: string;
};

export type Reader = {
  changed: Array<[string, string | null]>;
  on_disk: boolean;
  now: number;
  today: string;
};
