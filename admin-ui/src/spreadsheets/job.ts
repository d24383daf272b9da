export interface Progress {
  done: number;
  total: number;
}

export interface JobControls {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}
