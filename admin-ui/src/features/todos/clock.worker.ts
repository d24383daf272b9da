self.onmessage = ({ data: intervalMs }: MessageEvent<number>) =>
  setInterval(() => self.postMessage('tick'), intervalMs);
