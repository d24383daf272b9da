/** What to do about a server that listens only on its own machine. */
export const OPEN_TO_NETWORK =
  '请维护人员在 doorflow.env 里写一行 HOST=0.0.0.0，重新启动 Doorflow，并在防火墙放行它的端口。';
